## Actions

do-encourage = Encourage
do-drop = Drop
do-pick_up = Pick up
do-propose = Ask the Loi
do-other = Other action
effect-encourage = Gives an Espoir for their next test
effect-drop = Lets go of the weapon in hand
effect-pick_up = A weapon within arm’s reach
effect-propose = Say what you try
effect-other = Intimidate, heal, shove…
acted-encourage = { $who } encourages { $target }, whose next test has an Espoir’s dice.
acted-drop = { $who } drops: { $thing }.
acted-pick_up = { $who } picks up: { $thing }.
acted-propose = { $who } asks to try: “{ $thing }”{ $aimed }.
acted-other = { $who }: “{ $thing }”{ $aimed }.
attempt-intimidate = Intimidate
attempt-disarm = Disarm
attempt-first_aid = First aid
attempt-shove = Shove
attempt-smash = Break something

## Tests

told-called = { $who } takes a { $test }.
told-called-difficulty = { $who } takes a { $test }, difficulty { $difficulty }.
told-called-secret = { $who } takes a { $test }, secret difficulty { $difficulty }.
told-called-against = { $who } takes a { $test } against { $target }.
outcome-success = success
outcome-failure = failure
outcome-draw = draw
told-tested = { $who }, { $talent }: { $outcome }, margin { $margin }.
told-at-a-price = At −1 the Loi may grant a success, at a price.
told-tie = At a margin of 0, the highest face wins.
public-tested = { $who }, { $talent }: { $outcome }.
public-tested-secret = { $who }, { $talent }: the Loi will tell what comes of it.
public-resisting = The Loi asks { $who } for a test.
news-refused = The Loi refuses what { $who } asked to try.
news-disarmed = { $who } lets the weapon fall.
news-floored = { $who } is knocked down.
news-exposed = { $who } loses their cover.
news-recovered = { $who } takes back the weapon left on the ground.

## Harm and states

told-harmed = { $who }: { $gauge } { $change } ({ $total } in all).
told-unharmed = { $who }: { $gauge } unchanged ({ $total }).
public-healed = { $who } is tended: { $health }.
told-fall = { $who } falls.
news-scarred = { $who } will bear a scar from it.
news-survived = { $who } loses hope: one level of Fervour less, to survive with { $value } { $value ->
    [one] wound
   *[other] wounds
    }.
news-surrendered = { $who } surrenders.
news-captive = { $who } is taken captive.
news-fled = { $who } flees.
news-too_hurt = Its morale breaks: too many wounds.
news-outnumbered = Its morale breaks: too many opponents.
news-returned = { $who } is back in the fight.
told-marked = { $who }: { $mark }.
told-unmarked = { $who }: “{ $label }” ends.
mark-bonus = { $bonus } to { $talent }
mark-bonus-all = { $bonus } to every Talent
mark-rounds = { $rounds } { $rounds ->
    [one] round
   *[other] rounds
    }
key-mark_bonus = Mark’s bonus
mark-secret = secret

## The Fiel

news-fiel_added = The Loi pours in Fiel: it rises to { $value }.
news-fiel_removed = The Loi takes Fiel away: it is at { $value }.
news-granted = { $who } gains a Singularité ({ $value } in all).
news-drained = { $who } loses { $value } { $value ->
    [one] point
   *[other] points
    } of Espoir.
news-tired = { $who } has too little Espoir left, and is fatigued.
told-unleashed = Effect of the Fiel: { $effect }{ $times }. { $about }
fiel-fatigue = Fatigue
fiel-tension = Tension
fiel-traque = Traque
fiel-artefact = Artefact
fiel-upheaval = Administrative upheaval
fiel-twist = Twist of fate
fiel-event = Unexpected event
fiel-fatigue-about = Weariness creeps over the party.
fiel-tension-about = The heroes’ nerves are raw.
fiel-traque-about = Someone starts looking for the heroes.
fiel-artefact-about = Something dark seeps into the heroes.
fiel-upheaval-about = Files change hands: the Talents of Status are 1 lower for a time.
fiel-twist-about = An action is about to go badly wrong.
fiel-event-about = Something happens that nobody foresaw.

## Refusals

refusal-target_fled = { $target } has fled.
refusal-withdrawn = { $who } is no longer fighting.
refusal-test_in_progress = First finish or cancel the attack or the test in progress.
refusal-nobody_named = Choose at least one combatant.
refusal-difficulty_or_opponent = A test is against a difficulty or against an opponent, one of the two.
refusal-helpers_need_one_leader = Helpers help one person at a time.
refusal-too_many_helpers = A test takes { $limit } helpers at most.
refusal-twice_in_a_test = { $who } can’t have two parts in one test.
refusal-no_proposal = Nobody has asked to try anything.
refusal-no_such_consequence = The last test doesn’t have that consequence, or no longer does.
refusal-not_on_the_ground = No weapon “{ $weapon }” lies on the ground.
refusal-owner_not_out = A weapon is only taken from someone who is out, and { $who } isn’t.
refusal-weapon_too_far = { $weapon } is { $metres } m away: one picks up within { $most } m.
refusal-fall_or_amount = A fall deals wounds by its height: give no points and no gauge.
refusal-too_many_marks = A combatant bears { $limit } marks at most.
refusal-mark_twice = { $who } bears the mark “{ $label }” twice.
refusal-unknown_mark = { $who } doesn’t bear the mark “{ $label }”.
refusal-not_a_hero = { $who } is not a hero.
refusal-not_dying = Losing hope is for someone at their most wounds, which { $who } isn’t.
refusal-no_fervor = { $who } has no level of Fervour left to give up.
refusal-no_grant_owed = No Singularité is left to hand out.

## Files

file-unknown-word = Unknown word.
file-unknown-talent = Unknown Talent.
file-needs-scars = Scars are written by gauge, such as “wounds 1, trauma 2”.
file-unfit-column = The column “{ $heading }” is not read: a sheet doesn’t expect “{ $value }” under that heading.
file-second-column = The column “{ $value }” is there twice: only the first is read.
file-score-ignored = { $key }: the export’s value is unreadable or out of range, and { $value } is used.
