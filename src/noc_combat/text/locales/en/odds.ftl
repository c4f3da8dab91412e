## Refusals

refusal-dice_need_reaction = Reaction dice need a reaction: a parry or a dodge.
refusal-unknown_reaction = “{ $reaction }” is not a reaction: parry or dodge.
refusal-reaction_dice = { $who } may react with 0 to { $cap } dice, Espoir included, not { $given }.
refusal-no_party = A simulation needs at least one hero or ally who can still fight.
refusal-no_enemy = A simulation needs at least one enemy who can still fight.
refusal-bad_setting = Simulation: { $setting } runs from { $low } to { $high }, not { $value }.
refusal-unknown_tactic = “{ $tactic }” is not a tactic: cautious, balanced, reckless or random.
refusal-simulation_failed = The simulation stopped: a worker process did not start, or died.

## Tactics

tactic-cautious = cautious
tactic-cautious-about = Stays in cover, shoots from afar, dodges readily, spares the Fiel and keeps Espoir for protection.
tactic-balanced = balanced
tactic-balanced-about = Advances, prepares, dodges and spends reserves whenever that gains more than it costs.
tactic-reckless = reckless
tactic-reckless-about = Rushes to point-blank range, rolls every die, burns reserves and hardly defends.
tactic-random = random
tactic-random-about = Plays any legal move, even against its own side: a mere yardstick.

## Verdicts

verdict-pending = The first fights are under way.
verdict-stalemate = Stalemate: most of the time, neither side wins.
verdict-easy = Easy: the heroes nearly always win, and usually stay on their feet.
verdict-costly = Costly: the heroes nearly always win, but one of them may well fall.
verdict-risky = Risky: the heroes are the favourites, but they can lose.
verdict-even = A toss-up: the fight can go either way.
verdict-deadly = Deadly: the heroes lose more often than not.
verdict-hopeless = Hopeless: the heroes have almost no chance.
