title: A hero starts with 3 Vécu and 3 Espoir, anyone else with none (1.2)
combatants: [{name: A, side: hero}, {name: B, side: ally}]
expect: {combatants: {A: {vecu: 3, espoir: 3, singularite: 0}, B: {vecu: 0, espoir: 0}}}
---
title: At 4 wounds the dice cap is whole, and at 7 the Talents are (1.3)
combatants: [{name: A, side: hero, wounds: 4}, {name: B, side: enemy, combat: 2, wounds: 7}]
script: [{who: A, do: attack, target: B, dice: [2, 3]}, {who: B, do: attack, target: A}]
expect: {attacks: [{successes: 0}, {successes: 2}]}
---
title: The dice cap never falls under 0, so Espoir still gives 3 (1.3, 2.2)
combatants: [{name: A, side: hero, action: 0, wounds: 5}, {name: B, side: enemy}]
script: [{who: A, do: attack, target: B, espoir: true, dice: [8, 8, 8]}]
expect: {attacks: [{successes: 3}]}
---
title: No Talent falls under −1 (1.3)
combatants: [{name: A, side: hero, combat: -1, instinct: -1, wounds: 8}]
expect: {combatants: {A: {initiative: -1}}}
---
title: Bulk and 8 wounds each take 1 from a dodge (1.3)
combatants:
  - {name: A, side: hero}
  - {name: B, side: enemy, movement: 4, wounds: 8, armor: Armure lourde}
script: [{who: A, do: attack, target: B, reaction: {do: dodge}}]
expect: {attacks: [{reaction: 2}]}
---
title: Someone who is out is no target (1.4)
combatants: [{name: A, side: hero}, {name: B, side: enemy, wounds: 10}]
script: [{who: A, do: attack, target: B}]
expect: {error: {step: 1}}
says: is out
---
title: Lowering the wounds of someone who is out brings them back (1.4)
combatants: [{name: A, side: hero}, {name: B, side: enemy, wounds: 10}]
script: [{do: set, who: B, wounds: 9}, {who: A, do: wait}]
expect: {active: B, combatants: {B: {out: false}}}
---
title: Natural weapons and bare hands serve with a weapon in hand (1.5)
combatants:
  - {name: A, side: hero, count: 2, combat: 1, weapons: [Revolver, {name: Crocs, damage: 3, natural: true}]}
  - {name: B, side: enemy}
script:
  - {who: A 1, do: attack, target: B, weapon: Crocs}
  - {who: A 2, do: attack, target: B, weapon: Mains nues}
expect: {attacks: [{wounds: {B: 3}}, {wounds: {B: 1}}]}
---
title: An attack reveals the attacker, even if it misses, but not its target (1.6)
combatants: [{name: A, side: hero, hidden: true}, {name: B, side: enemy, hidden: true}]
script: [{who: A, do: attack, target: B}]
expect: {combatants: {A: {hidden: false}, B: {hidden: true}}}
---
title: A result takes the bonus of the Loi, and may be negative (2.1)
combatants: [{name: A, side: hero, combat: -1}, {name: B, side: enemy}]
script: [{who: A, do: attack, target: B, bonus: -2}]
expect: {attacks: [{successes: -3, margin: -4}]}
---
title: A test with no die to roll still takes a bonus (2.1)
combatants: [{name: A, side: ally, action: 0, instinct: 1}, {name: B, side: enemy}]
script: [{who: A, do: attack, target: B, bonus: 2}]
expect: {attacks: [{successes: 2}]}
---
title: Espoir raises the cap by 3 and no more (2.2)
combatants: [{name: A, side: hero}, {name: B, side: enemy}]
script: [{who: A, do: attack, target: B, espoir: true, dice: [2, 2, 2, 2, 2, 2]}]
expect: {error: {step: 1}}
says: 5 dice
---
title: No Espoir from an empty reserve (2.2)
combatants: [{name: A, side: hero, espoir: 0}, {name: B, side: enemy}]
script: [{who: A, do: attack, target: B, espoir: true, dice: [2, 2, 2]}]
expect: {error: {step: 1}}
says: Espoir
---
title: A 7 fails, and each of two 10s offers one die that may be declined (2.3)
combatants: [{name: A, side: hero, action: 3}, {name: B, side: enemy}]
script: [{who: A, do: attack, target: B, dice: [10, 10, 7], extra: [8]}]
expect: {attacks: [{successes: 3}]}
---
title: One 10 offers one die only (2.3)
combatants: [{name: A, side: hero}, {name: B, side: enemy}]
script: [{who: A, do: attack, target: B, dice: [10], extra: [8, 8]}]
expect: {error: {step: 1}}
says: extra die
---
title: A d10 has no 0 (2.3)
combatants: [{name: A, side: hero}, {name: B, side: enemy}]
script: [{who: A, do: attack, target: B, dice: [0]}]
expect: {error: {step: 1}}
says: 1 to 10
---
title: Singularité cancels only drops that fell (2.4)
combatants: [{name: A, side: hero, singularite: 2}, {name: B, side: enemy}]
script: [{who: A, do: attack, target: B, dice: [1, 5], singularite: 2}]
expect: {error: {step: 1}}
says: Singularité
---
title: An enemy has no drop to cancel (2.4)
combatants: [{name: B, side: enemy, singularite: 1, instinct: 1}, {name: A, side: hero}]
script: [{who: B, do: attack, target: A, dice: [1], singularite: 1}]
expect: {error: {step: 1}}
says: Singularité
---
title: An enemy's 1 on an empty gauge leaves it empty, and the Loi gives the Singularité (2.4)
combatants: [{name: B, side: enemy, instinct: 1}, {name: A, side: hero}]
script: [{who: B, do: attack, target: A, dice: [1, 1]}]
expect: {fiel: 0, menace: 0, combatants: {A: {singularite: 0}}}
---
title: Six drops on a gauge at 4 overflow it twice (2.5)
fiel: 4
menace: 1
combatants: [{name: A, side: hero, action: 6}, {name: B, side: enemy}]
script: [{who: A, do: attack, target: B, dice: [1, 1, 1, 1, 1, 1]}]
expect: {fiel: 0, menace: 3}
