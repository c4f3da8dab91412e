// The map's gestures. Paths, costs, reach and cover all come from the server.

import "./map/play.js";
import "./map/steering.js";
import "./map/zones.js";
