title: A test before initiative spends reserves and feeds the Fiel (11.1)
combatants: [{name: A, side: hero}, {name: B, side: enemy}]
script:
  - {do: test, who: A, talent: research, difficulty: 1, vecu: true, dice: [1, 1]}
  - {do: initiative, tests: {B: {dice: [8]}}}
expect: {fiel: 2, active: B, tests: [{outcome: success}], combatants: {A: {vecu: 2}}}
---
title: So does one after the end (11.1)
combatants: [{name: A, side: hero}, {name: B, side: enemy}]
script: [{do: end}, {do: test, who: A, talent: healing, difficulty: 2, dice: [1, 8]}]
expect: {phase: ended, fiel: 1, pending: [], tests: [{margin: -1, outcome: failure}]}
---
title: None comes inside an attack (11.1)
combatants: [{name: A, side: hero}, {name: B, side: enemy}]
script: [{who: A, do: attack, target: B, pending: true}, {do: test, who: A, talent: rank, difficulty: 1}]
expect: {error: {step: 2}}
says: First finish or cancel
---
title: A test keeps Préparer, and so do a free action and dropping (11.1, 11.4, 11.6)
options: {turns: together}
combatants: [{name: A, side: hero, weapons: [Couteau]}, {name: B, side: enemy}]
script:
  - {who: A, do: prepare}
  - {do: test, who: A, talent: combat, difficulty: 0}
  - {who: A, do: other, label: jure, cost: free}
  - {who: A, do: drop}
  - {who: A, do: attack, target: B}
expect: {tests: [{result: 0}], attacks: [{successes: 1}]}
---
title: Someone unconscious takes no test (11.1)
combatants: [{name: A, side: hero}, {name: B, side: enemy}]
script: [{do: set, who: B, unconscious: true}, {do: test, who: B, talent: instinct, difficulty: 1}]
expect: {error: {step: 2}}
says: unconscious
---
title: A captive does (11.1)
combatants: [{name: A, side: hero}, {name: B, side: enemy, withdrawn: captive, deception: 2}]
script: [{do: test, who: B, talent: deception, difficulty: 2}]
expect: {tests: [{who: B, outcome: success}]}
---
title: Several who take a test each get their own outcome (11.1)
combatants: [{name: A, side: hero}, {name: C, side: hero}]
script: [{do: test, who: [A, C], talent: instinct, difficulty: 1, tests: {A: {dice: [2]}, C: {dice: [9]}}}]
expect: {tests: [{who: A, outcome: failure}, {who: C, outcome: success}]}
---
title: In a tie, any die beats none (11.2)
combatants: [{name: A, side: hero}, {name: B, side: enemy}]
script: [{do: test, who: A, talent: rank, dice: [2], against: {who: B, talent: rank}}]
expect: {tests: [{margin: 0, outcome: success}]}
---
title: Nobody opposes or helps themselves (11.2, 11.3)
combatants: [{name: A, side: hero}]
script: [{do: test, who: A, talent: rank, difficulty: 1, helpers: [{who: A, talent: craft}]}]
expect: {error: {step: 1}}
says: two parts
---
title: A helper's drop overflows the gauge before the opponent's can lower it (11.3)
fiel: 4
combatants: [{name: A, side: hero}, {name: C, side: hero}, {name: B, side: enemy}]
script:
  - do: test
    who: A
    talent: rank
    dice: [1]
    helpers: [{who: C, talent: rank, dice: [1]}]
    against: {who: B, talent: rank, dice: [1]}
expect: {fiel: 0, menace: 1, effects_owed: 1}
---
title: A paid action needs a struggle, and its test is lost with it; a free one doesn't (11.4)
combatants: [{name: A, side: hero}, {name: B, side: enemy}]
script:
  - {do: set, who: A, held: 3}
  - {who: A, do: other, label: crie, cost: free, test: {talent: charisma, difficulty: 0}}
  - {who: A, do: other, label: mord, cost: minor, test: {talent: combat, difficulty: 0}}
expect: {active: B, tests: [{talent: charisma}], combatants: {A: {actions_left: 1, main_left: true}}}
---
title: A proposal costs nothing, refused or not (11.4)
combatants: [{name: A, side: hero}, {name: B, side: enemy}]
script: [{who: A, do: propose, label: s'envole}, {do: refuse}]
expect: {active: A, combatants: {A: {actions_left: 2}}}
---
title: A success applies nothing until the Loi draws its consequence (11.4)
combatants: [{name: A, side: hero, healing: 3}, {name: C, side: hero, wounds: 6}]
script:
  - {who: A, do: other, label: panse, cost: main, target: C, attempt: first_aid, test: {talent: healing, difficulty: 1}}
  - {do: harm, who: C, amount: 1}
  - {do: conclude, consequence: heal}
expect: {combatants: {C: {wounds: 5}}}
---
title: A failure has no consequence to draw (11.4)
combatants: [{name: A, side: hero}, {name: B, side: enemy, conviction: 1}]
script:
  - {do: test, who: A, talent: charisma, against: {who: B, talent: conviction}}
  - {do: conclude, consequence: surrender}
expect: {error: {step: 2}}
says: consequence
---
title: Disarmed as it takes aim, an attacker has not fired (11.4)
combatants: [{name: A, side: hero, combat: 2}, {name: B, side: enemy, instinct: 1, weapons: [Revolver]}]
script:
  - {do: test, who: A, talent: combat, against: {who: B, talent: combat}}
  - {who: B, do: attack, target: A, distance: 5, pending: true}
  - {do: conclude, consequence: disarm}
  - {who: B, do: pick_up, weapon: Revolver}
expect: {attacks: [], combatants: {B: {loaded: {Revolver: 6}}}}
---
title: A gift of Espoir serves a reaction, and two gifts are one (11.5)
options: {turns: together}
combatants: [{name: A, side: hero, instinct: 2}, {name: B, side: enemy, instinct: 1}, {name: C, side: hero, espoir: 0}]
script:
  - {who: A, do: encourage, target: C}
  - {who: A, do: encourage, target: C}
  - {who: B, do: attack, target: C, reaction: {do: parry, espoir: true, dice: [8, 8, 8]}}
expect: {attacks: [{reaction: 3}], combatants: {A: {espoir: 1}, C: {encouraged: false}}}
---
title: It doesn't pay for protection (11.5)
combatants: [{name: A, side: hero, instinct: 2}, {name: B, side: enemy, instinct: 1, combat: 2}, {name: C, side: hero, espoir: 0}]
script:
  - {who: A, do: encourage, target: C}
  - {who: B, do: attack, target: C, protect: {C: {dice: [8, 8, 8]}}}
expect: {error: {step: 2}}
says: Espoir
---
title: The nearest of like weapons is taken (11.6)
combatants:
  - {name: A, side: hero, instinct: 3, weapons: [{name: Revolver, loaded: 1}], position: [2, 0]}
  - {name: C, side: hero, instinct: 2, weapons: [{name: Revolver, loaded: 2}], position: [1, 0]}
  - {name: D, side: hero, position: [0, 0]}
script: [{who: A, do: drop}, {who: A, do: wait}, {who: C, do: drop}, {who: C, do: wait}, {who: D, do: pick_up, weapon: Revolver}]
expect: {combatants: {D: {in_hand: Revolver, loaded: {Revolver: 2}}}}
---
title: Without positions, the first dropped (11.6)
combatants:
  - {name: A, side: hero, instinct: 3, weapons: [{name: Revolver, loaded: 1}]}
  - {name: C, side: hero, weapons: [{name: Revolver, loaded: 2}]}
script: [{who: A, do: drop}, {who: A, do: wait}, {who: C, do: drop}, {who: C, do: pick_up, weapon: Revolver}]
expect: {combatants: {C: {loaded: {Revolver: 1}}}}
---
title: A weapon past 2 m is out of reach (11.6)
combatants:
  - {name: A, side: hero, position: [0, 0]}
  - {name: B, side: enemy, wounds: 10, weapons: [Sabre], position: [2.1, 0]}
script: [{who: A, do: pick_up, weapon: Sabre, from: B}]
expect: {error: {step: 1}}
says: within 2 m
---
title: A natural weapon is not dropped (11.6)
combatants: [{name: B, side: enemy, weapons: [{name: Crocs, damage: 2, natural: true}], in_hand: Crocs}]
script: [{who: B, do: drop}]
expect: {error: {step: 1}}
says: Crocs
---
title: No points and a fall under 2 m deal nothing, even against a Talent of −1 (12.1)
combatants: [{name: A, side: hero, constitution: -1, movement: -1}]
script: [{do: harm, who: A, amount: 0}, {do: harm, who: A, fall: 1.9}]
expect: {combatants: {A: {wounds: 0}}}
---
title: Only a hero is scarred, and never by a correction (10.4)
combatants: [{name: A, side: hero}, {name: C, side: hero}, {name: D, side: ally}]
script: [{do: harm, who: [A, D], gauge: traque, amount: 9}, {do: set, who: C, traque: 9}]
expect: {combatants: {A: {scars: {traque: 1}}, C: {scars: {traque: 0}}, D: {scars: {traque: 0}}}}
---
title: A correction under the scars lowers them (10.4)
combatants: [{name: A, side: hero, trauma: 4, scars: {trauma: 3}}]
script: [{do: set, who: A, trauma: 1}, {do: harm, who: A, gauge: trauma, amount: -5}]
expect: {combatants: {A: {trauma: 1, scars: {trauma: 1}}}}
---
title: Removing more drops than there are stops at 0, and grants nothing (12.2)
fiel: 1
options: {auto_singularite: true}
combatants: [{name: A, side: hero}]
script: [{do: fiel, drops: -3}]
expect: {fiel: 0, combatants: {A: {singularite: 0}}}
---
title: An enemy's 1 on an empty gauge goes by itself to the hero who has least
options: {auto_singularite: true}
combatants: [{name: A, side: hero, singularite: 1}, {name: C, side: hero}, {name: B, side: enemy}]
script: [{do: test, who: B, talent: rank, difficulty: 1, dice: [1]}]
expect: {combatants: {A: {singularite: 1}, C: {singularite: 1}}}
---
title: Or else it waits for the Loi, who gives no more than is owed
combatants: [{name: A, side: hero}, {name: B, side: enemy}]
script: [{do: test, who: B, talent: rank, difficulty: 1, dice: [1]}, {do: grant, who: A}, {do: grant, who: A}]
expect: {error: {step: 3}}
says: No Singularité
---
title: Whoever has lost hope wakes when the fight ends (12.3)
combatants: [{name: A, side: hero, wounds: 10}, {name: B, side: enemy}]
script: [{do: survive, who: A}, {do: end}]
expect: {combatants: {A: {wounds: 9, fervor: -1, unconscious: false}}}
---
title: Marks add up before the floor, and the same words replace (12.4)
combatants: [{name: A, side: hero, craft: -1, fatigued: true}]
script:
  - {do: mark, who: A, label: outillé, bonus: 5}
  - {do: mark, who: A, label: outillé, bonus: 2, talent: craft}
  - {do: mark, who: A, label: inspiré, bonus: 1, secret: true}
  - {do: test, who: A, talent: craft, difficulty: 0}
expect: {tests: [{result: 1}], combatants: {A: {marks: [outillé, inspiré]}}}
---
title: Someone withdrawn doesn't react (12.5)
combatants: [{name: A, side: hero}, {name: B, side: enemy, withdrawn: captive}]
script: [{who: A, do: attack, target: B, reaction: dodge}]
expect: {error: {step: 1}}
says: no longer fighting
---
title: Someone withdrawn still burns (12.5)
options: {turns: together}
combatants: [{name: A, side: hero}, {name: B, side: enemy, withdrawn: fled}]
script: [{do: set, who: B, burning: 1}, {who: A, do: wait}, {who: A, do: wait}]
expect: {round: 3, order: [A, B], combatants: {B: {wounds: 2}}}
---
title: With everyone withdrawn, nobody is active and the round stays (12.5)
combatants: [{name: A, side: hero}, {name: B, side: enemy}]
script: [{do: set, who: B, withdrawn: captive}, {do: set, who: A, withdrawn: fled}]
expect: {round: 1, active: null, pending: []}
---
title: Play goes on when one of them comes back (12.5)
combatants: [{name: A, side: hero, withdrawn: fled}, {name: B, side: enemy, withdrawn: captive}]
script: [{do: set, who: B, withdrawn: no}]
expect: {active: B}
---
title: An Espoir spent on the struggle can't be given as well
combatants: [{name: A, side: hero, instinct: 1, espoir: 1}, {name: B, side: hero}, {name: E, side: enemy}]
script:
  - {do: set, who: A, held: 1}
  - {who: A, do: encourage, target: B, struggle: {dice: [8, 8, 8], espoir: true}}
expect: {combatants: {A: {espoir: 0, actions_left: 1}, B: {encouraged: false}}}
