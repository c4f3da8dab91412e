## A fight's toll

key-morale = Morale
morale-no = unbending
morale-low = low
morale-ordinary = ordinary
morale-high = high
key-routs = Rouages whose morale breaks leave the fight
rule-option-routs = A Rouage that has a morale flees or surrenders on its turn when it is too hurt or too outnumbered. The simulator always counts it; if yes, so does the table
rule-source-routs = Neither the sheet nor our sources have it: this rule is ours.
key-start_distance = Starting distance without a map (m)
verdict-bloody = Bloody: the heroes can win, but even then several of them fall.
verdict-bloody-short = bloody
sim-heroes-out = Heroes out
sim-in-wins = When they win
sim-scarred = Scar
sim-toll = For the party, on average: scars { $scars }; Trauma +{ $trauma }; Espoir spent { $espoir }; Singularité spent { $singularite }.
sim-routed = Enemies who flee or surrender, on average: { $count }.
sim-fiel-policy = Each effect of the Fiel is drawn by lot among the seven.
sim-left-out = Left off stage, having no round of arrival: { $names }.
sim-story-typical = A typical fight
sim-story-bad = A fight that goes badly

## The tuner

tune-count = { $who }: { $after } instead of { $before }
tune-nobody = No { $who }
tune-score = { $who }: { $key } { $after } instead of { $before }
tune-weapon = { $who }: { $after } instead of { $before }
tune-damage = { $who }: { $weapon }, damage { $after } instead of { $before }
tune-arrives = { $who }: on stage in round { $after } instead of round { $before }
tune-distance = Enemies { $after } m away instead of { $before } m
tune-unchanged = Nothing to change
tune-searching = Searching
tune-as-it-is = As it is, the heroes win { $wins } of the fights.
tune-unreached = None of the line-ups tried reaches that goal. Here is the nearest.
tune-proposal = Proposal { $number }
tune-figures = Victory { $wins } ({ $interval }), in { $rounds } rounds.
tune-spared = { $most ->
    [0] No hero
    [one] At most 1 hero
   *[other] At most { $most } heroes
    } out in { $share } of the victories{ $enough ->
    [no] , short of the four in five sought.
   *[yes] { "." }
    }
tune-method = Line-ups tried: { $tried }; fights simulated: { $runs }; seed { $seed }.
refusal-unknown_lock = “{ $name }” is neither an enemy in this fight nor one of these words: { $known }.
help-tune = proposes changes to the enemies that reach a win rate
help-win = the wanted win rate, from 0 to 1: 0.7 for seven fights in ten
help-most-out = at most N heroes out, in four victories out of five
help-lock = leave alone that enemy, or count, scores, armor, weapons, waves or distance; may be repeated
help-precision = stop once the win rate is known to within P, such as 0.025
help-story = also tell a typical fight, or a bad one
usage-name = NAME
group-scores = Morale

## In the page

simulate-until-precise = until the figure is firm
simulate-played = { $played } { $played ->
    [one] fight
   *[other] fights
    } simulated
simulate-interval = Very likely { $interval }
simulate-toll = Average cost to the party
toll-scars = Scars
toll-trauma = Trauma taken
toll-vecu = Vécu spent
toll-espoir = Espoir spent
toll-singularite = Singularité spent
simulate-details = Hero by hero, length, assumptions
simulate-settings = Tactics and settings
simulate-stopped = Stopped before the end: any figures are provisional.
simulate-lost = The table no longer answers: these figures may be incomplete or out of date. Run again.
simulate-replaced = Another simulation interrupted this one: any figures are provisional.
simulate-changed = The fight has changed: these figures are out of date. Run again.
simulate-edited = The settings have changed: these figures are out of date. Run again.
simulate-story-heroes = The heroes win in round { $round }.
simulate-story-enemies = The enemies win in round { $round }.
simulate-story-nobody = No winner by round { $round }.
simulate-story-cut = This fight is very long: the story stops in round { $round }.
simulate-story-fallen = Out: { $names }.
gauge-title = Difficulty
gauge-wins = wins
gauge-fallen = On average, { $count } heroes out, defeats included
gauge-running = Measuring…
gauge-stale = Out of date: measuring again…
gauge-party = Against your heroes, as they are now.
gauge-own-heroes = Against the encounter’s heroes: the campaign has none.
gauge-no-hero = No hero is fit to fight: create or heal yours from the home page.
gauge-no-enemy = It will show as soon as an enemy can come on stage.
gauge-lost = The table no longer answers: this doesn’t follow your changes.
tune = Tune
tune-title = Tune “{ $name }”
tune-about = Say what fight you want: the table changes the enemies as little as it can, and never the heroes. The most heroes out will hold in four victories out of five.
tune-win = Heroes win (%)
tune-most-out = Most heroes out
tune-any-number = any number
tune-search = Search
tune-locks = Leave alone…
tune-lock-count = The number of enemies
tune-lock-scores = Scores
tune-lock-armor = Armour
tune-lock-weapons = Weapons
tune-lock-waves = Rounds of arrival
tune-lock-distance = The distance
tune-tried = { $count } { $count ->
    [one] line-up
   *[other] line-ups
    } tried
tune-nearest = The nearest
tune-loosen = Try a looser goal.
tune-apply = Apply
tune-applied = Proposal applied. ↶ takes it all back.
tune-stopped = The search was stopped before its end.
tune-lost = The table no longer answers: the search is broken off.
tune-replaced = Another simulation interrupted the search.
tune-changed = The fight or its heroes have changed: these proposals are out of date. Search again.
tune-edited = What you ask for has changed: search again.
refusal-fight_changed = The fight or its heroes have changed since that simulation: run it again.
refusal-tune_too_late = A fight can only be tuned while it is being prepared.
start-distance-about = The starting distance is offered for the first shots, and is used by “Gauge”. At 0, none is set.
simulate-heroes-out = { $count ->
    [0] none
    [one] 1 hero
   *[other] { $count } heroes
    }
simulate-or-more = { $count } or more
morale-about = Too hurt or too alone, a Rouage that has a morale flees or surrenders. “Gauge” always counts it; the table does if you turn that house rule on.
rule-morale = Breaks once its wounds reach { $hurt } of its most, or against { $odds } foes standing for each of its side.
rule-morale-name = With { $level } morale
tune-tactics = Tactics
simulate-tactics = Heroes’ tactic: { $heroes }; enemies’: { $enemies }.
tune-unlock = Try a looser goal, or untick a box under “Leave alone…”.
