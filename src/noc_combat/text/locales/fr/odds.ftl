## Refusals

refusal-dice_need_reaction = Des dés de réaction demandent une réaction : parade ou esquive.
refusal-unknown_reaction = « { $reaction } » n’est pas une réaction : parry (parade) ou dodge (esquive).
refusal-reaction_dice = { $who } peut réagir avec 0 à { $cap } dés, Espoir compris, pas { $given }.
refusal-no_party = Pour simuler, il faut au moins un héros ou un allié en état de combattre.
refusal-no_enemy = Pour simuler, il faut au moins un ennemi en état de combattre.
refusal-bad_setting = Simulation : { $setting } va de { $low } à { $high }, pas { $value }.
refusal-unknown_tactic = « { $tactic } » n’est pas une tactique : cautious, balanced, reckless ou random.
refusal-simulation_failed = La simulation s’est interrompue : un processus de calcul n’a pas démarré ou s’est arrêté.

## Tactics

tactic-cautious = prudente
tactic-cautious-about = Reste à couvert, tire de loin, esquive volontiers, ménage le Fiel et garde son Espoir pour se protéger.
tactic-balanced = équilibrée
tactic-balanced-about = Avance, prépare, esquive et dépense ses réserves quand cela rapporte plus que cela ne coûte.
tactic-reckless = téméraire
tactic-reckless-about = Fonce à bout portant, lance tous ses dés, vide ses réserves et ne se défend presque pas.
tactic-random = au hasard
tactic-random-about = Joue n’importe quel coup permis, même contre son camp : un simple point de comparaison.

## Verdicts

verdict-pending = Les premiers combats sont en cours.
verdict-stalemate = Impasse : le plus souvent, aucun camp ne l’emporte.
verdict-easy = Facile : les héros l’emportent presque toujours, et restent le plus souvent debout.
verdict-costly = Coûteux : les héros l’emportent presque toujours, mais l’un d’eux risque de tomber.
verdict-risky = Risqué : les héros sont favoris, mais la défaite est possible.
verdict-even = Indécis : le combat peut basculer d’un côté comme de l’autre.
verdict-deadly = Meurtrier : les héros perdent le plus souvent.
verdict-hopeless = Désespéré : les héros n’ont presque aucune chance.
