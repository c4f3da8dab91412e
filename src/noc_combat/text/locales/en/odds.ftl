## Refusals

refusal-dice_need_reaction = Reaction dice need a reaction: a parry or a dodge.
refusal-unknown_reaction = “{ $reaction }” is not a reaction: parry or dodge.
refusal-reaction_dice = { $who } may react with 0 to { $cap } { $cap ->
    [one] die
   *[other] dice
    }, Espoir included, not { $given }.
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
verdict-costly = Costly: the heroes nearly always win, but they may well pay dearly for it.
verdict-risky = Risky: the heroes are the favourites, but they can lose.
verdict-even = A toss-up: the fight can go either way.
verdict-deadly = Deadly: the heroes lose more often than not.
verdict-hopeless = Hopeless: the heroes have almost no chance.
verdict-pending-short = under way
verdict-stalemate-short = stalemate
verdict-easy-short = easy
verdict-costly-short = costly
verdict-risky-short = risky
verdict-even-short = toss-up
verdict-deadly-short = deadly
verdict-hopeless-short = hopeless

## noc odds

odds-dice = Dice
odds-hit = Hit
odds-wounds = Wounds
odds-put-out = Put out
odds-knockout = Knockout
odds-overflow = Overflow
odds-required = Required level { $total } = { $terms }.
odds-no-reaction = { $who } does not react.
odds-parry = { $who } parries with { $dice } { $dice ->
    [one] die
   *[other] dice
    }.
odds-dodge = { $who } dodges with { $dice } { $dice ->
    [one] die
   *[other] dice
    }.
odds-assumed = Wounds: the mean, before protection. Fiel: at least one 1 on the attack test. Overflow: the Fiel gauge overflows. Every extra die is rolled, and advantages go where they wound most.
odds-supposed-drawn = { $who } must draw that weapon first.
odds-supposed-loaded = { $who } must reload first.
odds-supposed-contact = { $who } must close in first: { $target } is { $metres } away.
odds-supposed-vecu = { $who } has no Vécu in reserve: the rows with Vécu are for reference.
odds-supposed-espoir = { $target } must spend an Espoir to roll that many dice.
odds-name-distance = The --distance option names one.
odds-guess = Did you mean “{ $guess }”?
odds-known = Choose from: { $names }.

## noc simulate

sim-playing = Simulating
sim-outcome = Outcome
sim-chance = Chance
sim-interval = 95% interval
sim-between = { $low } to { $high }%
sim-heroes-win = Heroes win
sim-enemies-win = Enemies win
sim-draws = Draw
sim-out = Out
sim-crippled = { $wounds } { $wounds ->
    [one] wound
   *[other] wounds
    } or more
sim-rounds = Rounds
sim-means = On average: { $rounds } rounds; drops of Fiel { $fiel }; Menace +{ $menace }; Vécu spent { $vecu }.
sim-what-if = What if there were more or fewer enemies like { $who }?
sim-enemies = Enemies
sim-as-is = as is
sim-verdict = Verdict
sim-method = { $runs } { $runs ->
    [one] fight
   *[other] fights
    } played, seed { $seed }; a draw past { $rounds } { $rounds ->
    [one] round
   *[other] rounds
    }.
sim-tactic-heroes = Heroes’ tactic: { $tactic }. { $about }
sim-tactic-enemies = Enemies’ tactic: { $tactic }. { $about }
sim-start-distance = With no positions, the two sides start { $metres } apart, each bunched on one spot.
