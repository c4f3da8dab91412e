title: Initiative dice feed the Fiel in order of entry, not of result (3.1)
fiel: 4
combatants: [{name: B, side: enemy}, {name: A, side: hero, instinct: 3}]
script: [{do: initiative, tests: {A: {dice: [1]}, B: {dice: [1]}}}]
expect: {fiel: 4, menace: 0}
---
title: Initiative is kept when wounds later lower Instinct (3.1)
options: {turns: together}
combatants: [{name: A, side: hero, instinct: 1}, {name: B, side: enemy, instinct: 1}]
script: [{do: set, who: A, wounds: 8}, {who: A, do: wait}, {who: B, do: wait}]
expect: {round: 2, order: [A, B], combatants: {A: {initiative: 1}}}
---
title: The side breaks a tie before the highest face does (3.2)
combatants: [{name: B, side: enemy}, {name: A, side: hero}]
script: [{do: initiative, tests: {B: {dice: [7]}}}]
expect: {order: [A, B]}
---
title: The surprised count as −1, and their highest face breaks the tie (3.3)
combatants:
  - {name: A, side: enemy, instinct: -1}
  - {name: B, side: enemy, instinct: 4, surprised: true}
script: [{do: initiative, tests: {A: {dice: [3]}, B: {dice: [9]}}}]
expect: {order: [B, A], combatants: {B: {initiative: -1}}}
---
title: The surprised can react once their first turn has begun (3.3)
combatants: [{name: A, side: hero}, {name: B, side: enemy, movement: 1, surprised: true}]
script:
  - {who: A, do: wait}
  - {who: B, do: wait}
  - {who: A, do: attack, target: B, reaction: {do: parry}}
expect: {attacks: [{reaction: 1}]}
---
title: A surprised newcomer counts as −1 in the round it joins (3.3)
options: {turns: together}
combatants: [{name: A, side: hero}, {name: B, side: enemy}]
script:
  - {who: A, do: wait}
  - {who: B, do: wait}
  - {do: add, combatant: {name: C, side: enemy, instinct: 3, surprised: true}}
expect: {round: 2, order: [A, B, C], combatants: {C: {initiative: -1}}}
---
title: And has its own initiative in the next (3.3)
options: {turns: together}
combatants: [{name: A, side: hero}, {name: B, side: enemy}]
script:
  - {do: add, combatant: {name: C, side: enemy, instinct: 3, surprised: true}}
  - {who: A, do: wait}
  - {who: B, do: wait}
  - {who: C, do: wait}
expect: {round: 2, order: [C, A, B]}
---
title: A newcomer placed after the active combatant rolls, and acts in this pass (3.4)
combatants: [{name: A, side: hero, instinct: 2}, {name: B, side: enemy}]
script:
  - {do: add, combatant: {name: C, side: ally}, initiative: {dice: [8, 1]}}
  - {who: A, do: wait}
expect: {active: C, pass: 1, fiel: 1, order: [A, C, B], combatants: {C: {actions_left: 2}}}
---
title: When the active combatant goes out, the next one is active (3.4)
combatants: [{name: A, side: hero}, {name: B, side: enemy}, {name: C, side: ally}]
script: [{who: A, do: wait}, {do: set, who: B, wounds: 10}]
expect: {active: C, pass: 1, order: [A, B, C]}
---
title: Actions are refilled for those who are out too, and unused ones are lost (4.1)
options: {turns: together}
combatants: [{name: A, side: hero}, {name: B, side: enemy}, {name: C, side: ally}]
script: [{who: A, do: wait}, {who: B, do: run}, {do: set, who: B, wounds: 10}, {who: C, do: wait}]
expect: {round: 2, combatants: {A: {actions_left: 2}, B: {actions_left: 2, main_left: true}}}
---
title: Waiting is no action, so two parries remain (4.2, 4.4)
combatants: [{name: A, side: hero}, {name: B, side: enemy, count: 3}]
script:
  - {who: A, do: wait}
  - {who: B 1, do: attack, target: A, reaction: {do: parry}}
  - {who: B 2, do: attack, target: A, reaction: {do: parry}}
  - {who: B 3, do: attack, target: A, reaction: {do: parry}}
expect: {error: {step: 4}}
says: no action
---
title: No dodge once the main action is spent (4.4)
combatants: [{name: A, side: hero}, {name: B, side: enemy}]
script: [{who: A, do: run}, {who: B, do: attack, target: A, reaction: {do: dodge}}]
expect: {error: {step: 2}}
says: main action
---
title: A skipped turn still ends what lasts until it (4.5)
combatants:
  - {name: A, side: hero}
  - {name: P, side: enemy}
  - {name: T, side: enemy, weapons: [Revolver]}
script:
  - {who: A, do: drop_prone}
  - {who: P, do: attack, target: A, reaction: {do: parry}}
  - {who: T, do: wait}
  - {who: P, do: wait}
  - {who: T, do: attack, target: A, distance: 10}
expect: {attacks: [{required: 0}, {required: 1}]}
---
title: The fight goes on when no enemy stands (4.6)
combatants: [{name: A, side: hero}, {name: B, side: enemy, wounds: 10}]
script: [{who: A, do: wait}, {who: A, do: wait}]
expect: {round: 2, active: A}
---
title: Nobody acts once the Loi has ended it (4.6)
combatants: [{name: A, side: hero}, {name: B, side: enemy}]
script: [{do: end}, {who: A, do: wait}]
expect: {error: {step: 2}}
---
title: On the ground, Se déplacer stands up and changes nothing else (4)
combatants:
  - {name: A, side: hero, down: true, cover: 1, position: [0, 0]}
  - {name: B, side: enemy, weapons: [Revolver], position: [10, 0]}
script: [{who: A, do: move, to: [9, 0]}, {who: B, do: attack, target: A}]
expect: {attacks: [{required: 2}]}
---
title: Sneaking on the ground crawls, and stays down (4)
combatants:
  - {name: A, side: hero, down: true, position: [0, 0]}
  - {name: B, side: enemy, position: [6, 0]}
script: [{who: A, do: sneak, to: [5, 0]}, {who: B, do: attack, target: A}]
expect: {attacks: [{required: 0}]}
---
title: Running from the ground stands up (4)
combatants:
  - {name: A, side: hero, down: true, movement: 1, position: [0, 0]}
  - {name: B, side: enemy, position: [11, 0]}
script: [{who: A, do: run, to: [10, 0]}, {who: B, do: attack, target: A}]
expect: {attacks: [{required: 1}]}
---
title: And covers 10 m less (4)
combatants: [{name: A, side: hero, down: true, movement: 1, position: [0, 0]}]
script: [{who: A, do: run, to: [11, 0]}]
expect: {error: {step: 1}}
says: 10 m
---
title: Déplacement −1 runs 10 m (4)
combatants: [{name: A, side: hero, movement: -1, position: [0, 0]}]
script: [{who: A, do: run, to: [10, 0]}]
expect: {combatants: {A: {position: [10, 0]}}}
---
title: Préparer survives a wait, and serves once (4)
combatants: [{name: A, side: hero}, {name: B, side: enemy}]
script:
  - {who: A, do: prepare}
  - {who: B, do: wait}
  - {who: A, do: wait}
  - {who: B, do: wait}
  - {who: A, do: attack, target: B}
  - {who: B, do: wait}
  - {who: A, do: wait}
  - {who: B, do: wait}
  - {who: A, do: attack, target: B}
expect: {attacks: [{successes: 1}, {successes: 0}]}
---
title: Any other action loses Préparer (4)
options: {turns: together}
combatants: [{name: A, side: hero}, {name: B, side: enemy}]
script:
  - {who: A, do: prepare}
  - {who: A, do: move}
  - {who: B, do: wait}
  - {who: A, do: attack, target: B}
expect: {attacks: [{successes: 0}]}
---
title: Drawing a weapon replaces the one held (4)
options: {turns: together}
combatants: [{name: A, side: hero, weapons: [Sabre, Couteau]}, {name: B, side: enemy}]
script: [{who: A, do: draw, weapon: Couteau}, {who: A, do: attack, target: B, weapon: Sabre}]
expect: {error: {step: 2}}
says: not holding
---
title: An object costs a minor action and leaves the weapon in hand (4)
combatants: [{name: A, side: hero, weapons: [Sabre]}]
script: [{who: A, do: draw, object: lanterne}]
expect: {combatants: {A: {actions_left: 1, main_left: true, in_hand: Sabre}}}
---
title: Nothing to stow with empty hands (4)
combatants: [{name: A, side: hero}]
script: [{who: A, do: stow}]
expect: {error: {step: 1}}
says: in hand
---
title: Dropping prone when knocked down counts once, and stays down (4, 5.4)
combatants:
  - {name: A, side: hero, down: true}
  - {name: T, side: enemy, count: 2, weapons: [Revolver]}
script:
  - {who: A, do: drop_prone}
  - {who: T 1, do: attack, target: A, distance: 10}
  - {who: T 2, do: wait}
  - {who: A, do: wait}
  - {who: T 1, do: wait}
  - {who: T 2, do: attack, target: A, distance: 10}
expect: {attacks: [{required: 2}, {required: 2}]}
---
title: A full weapon is not reloaded (4)
combatants: [{name: A, side: hero, weapons: [Revolver]}]
script: [{who: A, do: reload}]
expect: {error: {step: 1}}
says: already full
---
title: Nor one without ammunition (4)
combatants: [{name: A, side: hero, weapons: [Sabre]}]
script: [{who: A, do: reload}]
expect: {error: {step: 1}}
says: ammunition
---
title: A crossbow takes a main action to reload (4, 8)
combatants: [{name: A, side: hero, weapons: [{name: Arbalète, loaded: 0}]}]
script: [{who: A, do: reload}]
expect: {combatants: {A: {main_left: false, loaded: {Arbalète: 1}}}}
---
title: Temporiser stacks (4)
combatants: [{name: A, side: hero}]
script: [{who: A, do: delay}, {who: A, do: wait}, {who: A, do: delay}, {who: A, do: wait}]
expect: {round: 3, combatants: {A: {initiative: 4}}}
---
title: Temporiser adds to the real initiative of the surprised (3.3, 4)
combatants: [{name: A, side: hero, instinct: 2, surprised: true}]
script: [{who: A, do: delay}, {who: A, do: wait}]
expect: {round: 2, combatants: {A: {initiative: 4}}}
---
title: Éteindre is for those who burn (4)
combatants: [{name: A, side: hero}]
script: [{who: A, do: extinguish}]
expect: {error: {step: 1}}
says: burning
