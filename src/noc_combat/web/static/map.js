// The map as any screen shows it. What a gesture does is in map/play.js and the other tools.

import "./map/steering.js";
import "./map/tokens.js";
import "./map/tools.js";
