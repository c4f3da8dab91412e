## The journal's cards

names-and = { $first } and { $last }
names-range = { $first } to { $last }
story-touch = { $who } hits { $target }.
story-miss = { $who } misses { $target }.
story-toll = { $who } hits { $target }: { $toll }.
story-wounds = { $count } { $count ->
        [one] wound
       *[other] wounds
    }
story-unhurt = no wound
story-against = against
story-no-dice = no dice
story-initiative = { $who } rolls for initiative.
story-initiatives = { $who } roll for initiative.
story-ones = { $count } dice show 1: the Fiel is at { $value }.
story-ones-empty = { $count } dice show 1 and the Fiel is empty: as many points of Singularité for the heroes.
story-more = … and { $count } more lines
story-back = Go back to just before
story-back-to = Go back to this point
story-back-line = Go back to just before this line
story-shared = What came just before it, from the same click, will be undone too.
story-here = Nothing has been played since.
story-gone-back = Gone back. ↷ restores what was undone.

## Several do the same

together-wait = { $who } wait.
together-move = { $who } move.
together-sneak = { $who } sneak.
together-run = { $who } run.
together-stand_up = { $who } stand up.
together-take_cover = { $who } take cover.
together-prepare = { $who } prepare.
together-drop_prone = { $who } drop prone.
together-delay = { $who } delay.
together-extinguish = { $who } put out the flames.
together-draw = { $who } draw: { $thing }.
together-stow = { $who } put away: { $thing }.
together-reload = { $who } reload: { $thing }.
together-appear = { $who } come into sight.
together-vanish = { $who } go out of sight.
together-joined = { $who } enter the scene.
together-waiting = { $who } wait off stage.
together-left = { $who } leave the scene.
together-surrendered = { $who } surrender.
together-fled = { $who } flee.
together-called = { $who } take a { $test }.

## The shared screen

tv-scene = Present action
tv-attacks = attacks
tv-required = Required level { $level }
tv-touch = Hit
tv-miss = Miss
tv-parry = Parry
tv-dodge = Dodge
tv-vecu = Vécu
tv-espoir = Espoir
tv-drops_cancelled = Singularité
tv-untold = the Loi will tell
tv-others = … and { $count } more
