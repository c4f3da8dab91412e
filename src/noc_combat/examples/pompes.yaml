nom: L’anomalie de la station de pompage
conditions: 1
fiel: 2
menace: 1
combattants:
  - {nom: Hélène, camp: héros, action: 3, combat: 2, déplacement: 1, instinct: 1, lumière: 2,
     singularité: 1, armes: [Pistolet quantique, Couteau],
     notes: "L’ordre de mission parle d’une baisse de pression. C’est le quatrième ce mois-ci."}
  - {nom: Radomir, camp: héros, action: 4, combat: 2, constitution: 2, armure: Tenue de combat,
     armes: [Hache]}
  - {nom: Suzon, camp: héros, action: 3, combat: 1, déplacement: 2, instinct: 2, lumière: 1,
     armes: [Fusil (chevrotines), Bâton]}
  - {nom: Égoutier, camp: allié, action: 3, combat: 1, constitution: 1, blessures max: 5, surpris: oui,
     armes: [Lance-flammes]}
  - nom: La Non-Répertoriée
    camp: ennemi
    action: 4
    combat: 3
    constitution: 3
    instinct: 2
    vécu: 2
    armure: 1
    blessures max: 20
    armes:
      - {nom: Bras de suie, dégâts: 3, traits: "Multiple (2), Énergie noire (2)", naturelle: oui}
      - {nom: Étreinte, dégâts: 3, traits: Contrainte, naturelle: oui}
    notes: Aucun formulaire ne la prévoit, donc elle n’existe pas. La Lumière protège de ses bras.
  - {nom: Noyé, camp: ennemi, nombre: 3, action: 3, combat: 1, constitution: 1, blessures max: 5,
     caché: oui, armes: [{nom: Ongles, dégâts: 3, traits: Tranchant, naturelle: oui}],
     notes: "Les équipes précédentes. Toujours pointées présentes."}
