## The pages

house-title = Règles de ma table
house-about = Si votre livre dit autre chose, ou si vous jouez autrement, changez-le ici.
house-kept = Ces règles valent pour les prochains combats : un combat garde celles de son début, sauf si vous lui appliquez celles de cette page.
house-sources = Nous n’avons pas lu le livre de règles. « La fiche » est la page de résumé « NOC - Combat » ; « nos sources » sont le système NOC de Foundry VTT et les notes de GM-OS.
house-subject = { $subject } :
house-changed = modifiée
house-default = Par défaut : { $value }
house-default-is = par défaut : { $value }
house-back = Remettre par défaut
house-all-back = Tout remettre par défaut
house-armoury-about = Tous ceux qui portent une de ces armes suivent vos chiffres. Un chiffre changé sur la fiche d’un personnage reste le sien. Sans munitions indiquées, une arme ne se vide jamais.
house-armoury-source = La fiche ne chiffre aucune arme : les valeurs par défaut viennent de nos sources.
weapon-figures = dommages, traits et munitions de chaque arme
house-save-next = Enregistrer pour les prochains combats
house-save-both = Enregistrer et appliquer au combat en cours
house-saved = Règles enregistrées. Elles valent pour les prochains combats.
house-saved-both = Règles enregistrées, et appliquées à ce combat.
house-untouched = Vous n’avez rien changé.
house-followed = Ce combat suit déjà ces règles.
house-fight-title = Règles de ce combat
house-fight-about = Ce que vous changez ici ne vaut que pour « { $name } », et « Annuler » le défait. Pour les prochains combats, ouvrez
house-fight-differs = Le combat en cours, « { $name } », se joue autrement
house-fight-same = Ce sont celles de votre table.
house-fight-own = Diffèrent de votre table : { $rules }
house-differs = diffère de ma table
house-table-value = À ma table : { $value }
house-table-has = à ma table : { $value }
house-fight-back = Comme à ma table
house-fight-all-back = Reprendre toutes les règles de ma table
house-save-fight = Appliquer à ce combat
house-saved-fight = Les règles de ce combat ont changé.

## Encounters and files

preview-rules = Règles fixées par { $file }
preview-rules-about = Elles valent quand vous jouez cette rencontre. Ni votre table ni le combat en cours ne changent de règles.
preview-rules-replay = Un combat repris garde les règles de son fichier, et non celles de votre table.
refusal-not_in_this_fight = Rien n’est enregistré, à cause du combat en cours. { $why }
refusal-negative_damage = { $weapon } : des dommages fixes ne descendent pas sous 0. Pour « Constitution − 1 », cochez « Ajoute la Constitution ».
refusal-trait_needs_shots = { $weapon } : le trait { $key } ne sert qu’à une arme à distance. Pour l’allonge d’une arme de mêlée, prenez Long.
refusal-trait_needs_wounds = { $weapon } : avec Choc ou Contrainte, une arme n’inflige pas de blessures, donc le trait { $key } n’aurait aucun effet. Retirez l’un ou l’autre.
refusal-encounter_fiel = Cette rencontre commence avec un Fiel de { $fiel }, mais la jauge de votre table déborde à { $size }. Agrandissez-la dans « Règles de ma table », ou baissez ce Fiel avec « Modifier », dans la bibliothèque.
refusal-encounter_thresholds = Cette rencontre fixe un seuil de blessures qui ne va pas avec ceux de votre table : on serait lourdement blessé (à { $crippled }) avant d’être choqué (à { $shocked }). Changez les vôtres dans « Règles de ma table ».

## Each option: what it does, and where its default comes from

rule-option-turns = Comment chacun joue ses deux actions du round.
rule-source-turns = La fiche donne une action par tour ; nous en déduisons deux tours par round. Nos sources les font jouer à la suite.
rule-option-initiative = Ce qui fixe l’ordre de jeu, au début du combat.
rule-source-initiative = La fiche demande une action d’Instinct, que nous jouons comme un jet.
rule-option-reaction = Ce que Parer et Esquiver retirent à l’attaque. Le Vécu est permis dans les deux cas.
rule-source-reaction = La fiche compte le niveau de Déplacement dans sa liste d’actions, mais des réussites dans son calcul de la marge. Nos sources en font un jet.
rule-option-attack_floor = Si oui, une réaction ne retire jamais plus que le résultat de l’attaque : un tir de très près ne s’esquive plus.
rule-source-attack_floor = La fiche met un minimum de 0, qui se lit de deux façons. Nous avons choisi de l’appliquer à la réaction, pas à l’attaque.
rule-option-far_shots = Si oui, on peut tirer au-delà de la portée longue : le niveau requis monte de 1 chaque fois que la distance double.
rule-source-far_shots = Les portées de la fiche s’arrêtent à 20 m. Refuser le tir au-delà est notre choix.
rule-option-success_from = La plus petite face d’un dé de Destin qui compte comme une réussite.
rule-source-success_from = La fiche n’en dit rien. Nos sources comptent 8, 9 et 10.
rule-option-espoir_dice = Les dés qu’un point d’Espoir permet d’ajouter à un jet. Ceux de la protection ne changent pas.
rule-source-espoir_dice = La fiche n’en dit rien. Nos sources en donnent 3.
rule-option-fiel_size = La goutte qui vide la jauge et fait monter la Menace.
rule-source-fiel_size = La fiche n’en dit rien. Pour nos sources, c’est la cinquième.
rule-option-auto_singularite = Quand le Fiel est vide, le 1 d’un ennemi rapporte une Singularité. Si oui, elle va tout de suite au héros qui en a le moins ; sinon, la Loi choisit.
rule-source-auto_singularite = La fiche n’en dit rien. Nos sources laissent la Loi choisir le héros ; la distribuer d’office est un raccourci de notre cru.
rule-option-shocked_at = Le nombre de blessures, ou de points de Trauma, à partir duquel on lance un dé de moins.
rule-source-shocked_at = La fiche n’en dit rien. Nos sources disent 5.
rule-option-crippled_at = Le nombre de blessures, ou de points de Trauma, à partir duquel tous les Talents baissent aussi de 1. C’est aussi le seuil des séquelles, sur toutes les jauges. Il ne peut pas être sous le seuil du choqué.
rule-source-crippled_at = La fiche n’en dit rien. Nos sources disent 8.
rule-option-knockout_rounds = Combien de rounds on reste assommé par une arme à Choc, en plus du round en cours.
rule-source-knockout_rounds = La fiche n’en dit rien. Le trait Choc vient de nos sources ; cette durée est notre choix.
