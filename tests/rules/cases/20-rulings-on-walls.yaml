title: A line that touches the very end of a wall is stopped
walls: [{points: [[4, 0], [4, 3]]}]
combatants: [{name: A, side: hero, weapons: [Revolver], position: [0, 0]}, {name: B, side: enemy, position: [8, 0]}]
script: [{who: A, do: attack, target: B}]
expect: {error: {step: 1}}
says: B is behind a wall
---
title: A line along a wall is stopped
walls: [{points: [[3, 0], [5, 0]]}]
combatants: [{name: A, side: hero, weapons: [Revolver], position: [0, 0]}, {name: B, side: enemy, position: [8, 0]}]
script: [{who: A, do: attack, target: B}]
expect: {error: {step: 1}}
says: B is behind a wall
---
title: A wall beyond the target, on the same line, stops nothing
walls: [{points: [[9, 0], [12, 0]]}]
combatants: [{name: A, side: hero, weapons: [Revolver], position: [0, 0]}, {name: B, side: enemy, position: [8, 0]}]
script: [{who: A, do: attack, target: B}]
expect: {attacks: [{required: 1}]}
---
title: With the map off, walls count for nothing
map: false
walls: [{points: [[1, -9], [1, -1]]}, {points: [[1, -1], [1, 1]], kind: door, name: Cave}, {points: [[1, 1], [1, 9]]}]
combatants: [{name: A, side: hero, weapons: [Revolver], position: [0, 0]}, {name: B, side: enemy, position: [8, 0]}]
script: [{who: A, do: move, to: [1, 5]}, {who: B, do: attack, target: A}]
expect: {attacks: [{required: 1}]}
---
title: Melee doesn't reach through a wall
walls: [{points: [[1, -9], [1, -1]]}, {points: [[1, -1], [1, 1]], kind: door, name: Cave}, {points: [[1, 1], [1, 9]]}]
combatants: [{name: A, side: hero, weapons: [Revolver], position: [0, 0]}, {name: B, side: enemy, position: [1.5, 0]}]
script: [{who: A, do: wait}, {who: B, do: attack, target: A}]
expect: {error: {step: 2}}
says: A is behind a wall
---
title: A named distance doesn't carry a later hit through a wall
walls: [{points: [[5, -5], [5, 1], [12, 1]]}]
combatants:
  - {name: A, side: hero, combat: 1, weapons: [Grenade], position: [0, 0]}
  - {name: B, side: enemy, position: [10, 0]}
  - {name: C, side: enemy, position: [10, 2]}
script: [{who: A, do: attack, target: B, distance: 10, hits: [C]}]
expect: {error: {step: 1}}
says: stands between C and the target
---
title: A way round of exactly 10 m is a walk
walls: [{points: [[3, -4], [3, 4]]}]
combatants: [{name: A, side: hero, weapons: [Revolver], position: [0, 0]}, {name: B, side: enemy, position: [8, 0]}]
script: [{who: A, do: move, to: [6, 0]}]
expect: {combatants: {A: {position: [6, 0]}}}
---
title: A way that is too long is told with its length
walls: [{points: [[5, -12], [5, 12]]}]
combatants: [{name: A, side: hero, weapons: [Revolver], position: [0, 0]}, {name: B, side: enemy, position: [8, 0]}]
script: [{who: A, do: move, to: [10, 0]}]
expect: {error: {step: 1}}
says: not 26 m
---
title: A move doesn't end on a wall
walls: [{points: [[1, -9], [1, -1]]}, {points: [[1, -1], [1, 1]], kind: door, name: Cave}, {points: [[1, 1], [1, 9]]}]
combatants: [{name: A, side: hero, weapons: [Revolver], position: [0, 0]}, {name: B, side: enemy, position: [8, 0]}]
script: [{who: A, do: move, to: [1, 3]}]
expect: {error: {step: 1}}
says: end on a wall
---
title: A move may end in an open doorway, and whoever it is shut on steps off it
walls: [{points: [[1, -9], [1, -1]]}, {points: [[1, -1], [1, 1]], kind: door, name: Cave, open: true}, {points: [[1, 1], [1, 9]]}]
combatants: [{name: A, side: hero, weapons: [Revolver], position: [0, 0]}, {name: B, side: enemy, position: [8, 0]}]
script: [{who: A, do: move, to: [1, 0]}, {do: set, door: Cave, open: false}, {who: B, do: wait}, {who: A, do: move, to: [5, 0]}]
expect: {combatants: {A: {position: [5, 0]}}}
---
title: There is no way out of a shut room
walls: [{points: [[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]]}]
combatants: [{name: A, side: hero, weapons: [Revolver], position: [0, 0]}, {name: B, side: enemy, position: [8, 0]}]
script: [{who: A, do: run, to: [3, 0]}]
expect: {error: {step: 1}}
says: A has no way there
---
title: The action shuts an open door
walls: [{points: [[1, -9], [1, -1]]}, {points: [[1, -1], [1, 1]], kind: door, name: Cave, open: true}, {points: [[1, 1], [1, 9]]}]
combatants: [{name: A, side: hero, weapons: [Revolver], position: [0, 0]}, {name: B, side: enemy, position: [8, 0]}]
script: [{who: A, do: door, door: cave}, {who: B, do: wait}, {who: A, do: attack, target: B}]
expect: {error: {step: 3}}
says: B is behind a wall
---
title: A door is reached by its nearest point, at 2 m
walls: [{points: [[1, -9], [1, -1]]}, {points: [[1, -1], [1, 1]], kind: door, name: Cave}, {points: [[1, 1], [1, 9]]}]
combatants: [{name: A, side: hero, weapons: [Revolver], position: [-1, 1]}, {name: B, side: enemy, position: [8, 0]}]
script: [{who: A, do: door, door: Cave}]
expect: {combatants: {A: {actions_left: 1}}}
---
title: And no farther
walls: [{points: [[1, -9], [1, -1]]}, {points: [[1, -1], [1, 1]], kind: door, name: Cave}, {points: [[1, 1], [1, 9]]}]
combatants: [{name: A, side: hero, weapons: [Revolver], position: [-1.1, 0]}, {name: B, side: enemy, position: [8, 0]}]
script: [{who: A, do: door, door: Cave}]
expect: {error: {step: 1}}
says: 2.1 m away
---
title: A misspelt door gets a guess
walls: [{points: [[1, -9], [1, -1]]}, {points: [[1, -1], [1, 1]], kind: door, name: Cave}, {points: [[1, 1], [1, 9]]}]
combatants: [{name: A, side: hero, weapons: [Revolver], position: [0, 0]}, {name: B, side: enemy, position: [8, 0]}]
script: [{who: A, do: door, door: Cavve}]
expect: {error: {step: 1}}
says: Cave
---
title: The Loi opens a door at no cost
walls: [{points: [[1, -9], [1, -1]]}, {points: [[1, -1], [1, 1]], kind: door, name: Cave}, {points: [[1, 1], [1, 9]]}]
combatants: [{name: A, side: hero, weapons: [Revolver], position: [0, 0]}, {name: B, side: enemy, position: [8, 0]}]
script: [{do: set, door: Cave, open: true}, {who: A, do: attack, target: B}]
expect: {attacks: [{required: 1}], combatants: {A: {actions_left: 1}}}
---
title: A door shut before the margin is known takes the attack back
walls: [{points: [[1, -9], [1, -1]]}, {points: [[1, -1], [1, 1]], kind: door, name: Cave, open: true}, {points: [[1, 1], [1, 9]]}]
combatants: [{name: A, side: hero, weapons: [Revolver], position: [0, 0]}, {name: B, side: enemy, position: [8, 0]}]
script: [{who: A, do: attack, target: B, pending: true}, {do: set, door: Cave, open: false}]
expect: {attacks: [], active: A, combatants: {A: {actions_left: 2}}}
---
title: So does a wall drawn across it
combatants: [{name: A, side: hero, weapons: [Revolver], position: [0, 0]}, {name: B, side: enemy, position: [8, 0]}]
script: [{who: A, do: attack, target: B, pending: true}, {do: set, walls: [{points: [[4, -1], [4, 1]]}]}]
expect: {active: A, combatants: {A: {actions_left: 2}}}
---
title: And a target that is put behind a wall
walls: [{points: [[1, -9], [1, -1]]}, {points: [[1, -1], [1, 1]], kind: door, name: Cave, open: true}, {points: [[1, 1], [1, 9]]}]
combatants: [{name: A, side: hero, weapons: [Revolver], position: [0, 0]}, {name: B, side: enemy, position: [8, 0]}]
script: [{who: A, do: attack, target: B, pending: true}, {do: set, who: B, position: [3, 6]}]
expect: {active: A, combatants: {A: {actions_left: 2}}}
---
title: But not when the Loi named the distance
walls: [{points: [[1, -9], [1, -1]]}, {points: [[1, -1], [1, 1]], kind: door, name: Cave, open: true}, {points: [[1, 1], [1, 9]]}]
combatants: [{name: A, side: hero, weapons: [Revolver], position: [0, 0]}, {name: B, side: enemy, position: [8, 0]}]
script: [{who: A, do: attack, target: B, pending: true, distance: 5}, {do: set, door: Cave, open: false}]
expect: {combatants: {A: {actions_left: 1}}}
---
title: A weapon isn't picked up through a wall
walls: [{points: [[1, -9], [1, -1]]}, {points: [[1, -1], [1, 1]], kind: door, name: Cave}, {points: [[1, 1], [1, 9]]}]
combatants: [{name: A, side: hero, weapons: [Revolver], position: [0, 0]}, {name: B, side: enemy, position: [1.5, 0]}]
script: [{who: A, do: drop}, {who: A, do: wait}, {who: B, do: pick_up, weapon: Revolver}]
expect: {error: {step: 3}}
says: behind a wall
