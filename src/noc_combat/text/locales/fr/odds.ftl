## Refusals

refusal-dice_need_reaction = Des dés de réaction demandent une réaction : parade ou esquive.
refusal-unknown_reaction = « { $reaction } » n’est pas une réaction : parry (parade) ou dodge (esquive).
refusal-reaction_dice = { $who } peut réagir avec 0 à { $cap } dés, Espoir compris, pas { $given }.
refusal-no_party = Pour simuler, il faut au moins un héros ou un allié en état de combattre.
refusal-no_enemy = Pour simuler, il faut au moins un ennemi en état de combattre.
refusal-bad_setting = Simulation : { $setting } va de { $low } à { $high }, pas { $value }.
refusal-unknown_tactic = « { $tactic } » n’est pas une tactique : cautious, balanced, reckless ou random.
refusal-simulation_failed = La simulation s’est interrompue : un processus de calcul n’a pas démarré ou s’est arrêté.
