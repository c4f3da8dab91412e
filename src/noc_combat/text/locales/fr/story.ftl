## The journal's cards

names-and = { $first } et { $last }
names-range = { $first } à { $last }
story-touch = { $who } touche { $target }.
story-miss = { $who } rate { $target }.
story-toll = { $who } touche { $target } : { $toll }.
story-wounds = { $count } { $count ->
        [one] blessure
       *[other] blessures
    }
story-unhurt = aucune blessure
story-against = contre
story-no-dice = sans dé
story-initiative = { $who } lance son initiative.
story-initiatives = { $who } lancent leur initiative.
story-ones = { $count } dés font 1 : le Fiel est à { $value }.
story-ones-empty = { $count } dés font 1 et le Fiel est vide : autant de Singularités pour les héros.
story-more = … et { $count } autres lignes
story-back = Revenir juste avant
story-back-to = Revenir à ce moment
story-back-line = Revenir juste avant cette ligne
story-shared = Ce qui précède et date du même clic sera annulé aussi.
story-here = Rien n’a été joué depuis.
story-gone-back = Retour en arrière. ↷ rétablit ce qui a été annulé.

## Several do the same

together-wait = { $who } attendent.
together-move = { $who } se déplacent.
together-sneak = { $who } se déplacent furtivement.
together-run = { $who } courent.
together-stand_up = { $who } se relèvent.
together-take_cover = { $who } se mettent à couvert.
together-prepare = { $who } se préparent.
together-drop_prone = { $who } se jettent au sol.
together-delay = { $who } temporisent.
together-extinguish = { $who } éteignent les flammes.
together-draw = { $who } sortent : { $thing }.
together-stow = { $who } rangent : { $thing }.
together-reload = { $who } rechargent : { $thing }.
together-appear = { $who } apparaissent.
together-vanish = { $who } disparaissent de votre vue.
together-joined = { $who } entrent en scène.
together-waiting = { $who } attendent en coulisse.
together-left = { $who } quittent la scène.
together-surrendered = { $who } se rendent.
together-fled = { $who } prennent la fuite.
together-called = { $who } font un { $test }.

## The shared screen

tv-scene = Action en cours
tv-attacks = attaque
tv-required = Niveau requis { $level }
tv-touch = Touché
tv-miss = Raté
tv-parry = Parade
tv-dodge = Esquive
tv-vecu = Vécu
tv-espoir = Espoir
tv-drops_cancelled = Singularité
tv-untold = la Loi dira
tv-others = … et { $count } { $count ->
        [one] autre
       *[other] autres
    }
