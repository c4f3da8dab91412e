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
tune-figures = Victory { $wins } ($interval), in { $rounds } rounds.
tune-spared = At most { $most } out in { $share } of the victories.
tune-method = Line-ups tried: { $tried }; fights simulated: { $runs }; seed { $seed }.
refusal-unknown_lock = “{ $name }” is neither an enemy in this fight nor one of these words: { $known }.
help-tune = proposes changes to the enemies that reach a win rate
help-win = the wanted win rate, from 0 to 1
help-most-out = at most N heroes out, in four victories out of five
help-lock = leave alone that enemy, or count, scores, armor, weapons, waves or distance; may be repeated
help-precision = stop once the win rate is known to within P, such as 0.025
help-story = also tell a typical fight, or a bad one
usage-name = NAME
group-scores = Morale
