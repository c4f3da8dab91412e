## Refusals

refusal-dice_need_reaction = Reaction dice need a reaction: a parry or a dodge.
refusal-unknown_reaction = “{ $reaction }” is not a reaction: parry or dodge.
refusal-reaction_dice = { $who } may react with 0 to { $cap } dice, Espoir included, not { $given }.
refusal-no_party = A simulation needs at least one hero or ally who can still fight.
refusal-no_enemy = A simulation needs at least one enemy who can still fight.
refusal-bad_setting = Simulation: { $setting } runs from { $low } to { $high }, not { $value }.
refusal-unknown_tactic = “{ $tactic }” is not a tactic: cautious, balanced, reckless or random.
refusal-simulation_failed = The simulation stopped: a worker process did not start, or died.
