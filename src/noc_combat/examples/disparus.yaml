nom: Nuit au Bureau des Disparus
carte: oui
murs:
  # The outer walls, clockwise from the street door.
  - {points: [[3, 12], [3, 10]]}
  - {points: [[3, 10], [3, 8]], type: fenêtre}
  - {points: [[3, 8], [3, 1], [27, 1], [27, 8.5]]}
  - {points: [[27, 8.5], [27, 10]], type: porte, nom: Porte de service}
  - {points: [[27, 10], [27, 17], [25, 17]]}
  - {points: [[25, 17], [22, 17]], type: fenêtre}
  - {points: [[22, 17], [3, 17], [3, 14]]}
  - {points: [[3, 14], [3, 12]], type: porte, nom: Grande porte, ouverte: oui}
  # The counter, which stops feet and not bullets.
  - {points: [[3, 6], [5, 6]]}
  - {points: [[5, 6], [11, 6]], type: fenêtre}
  - {points: [[11, 6], [12, 6]]}
  - {points: [[12, 6], [13.2, 6]], type: porte, nom: Portillon des guichets}
  - {points: [[13.2, 6], [14, 6]]}
  # Between the hall and the back.
  - {points: [[14, 1], [14, 2.5]]}
  - {points: [[14, 2.5], [14, 3.7]], type: porte, nom: Porte du fichier, ouverte: oui}
  - {points: [[14, 3.7], [14, 8], [23, 8]]}
  - {points: [[23, 8], [24.2, 8]], type: porte, nom: Grille du fichier}
  - {points: [[24.2, 8], [27, 8]]}
  - {points: [[14, 14], [14, 10.5], [17, 10.5]]}
  - {points: [[14, 14], [14, 15.2]], type: porte, nom: Porte du poste}
  - {points: [[14, 15.2], [14, 17]]}
  - {points: [[17, 10.5], [18.2, 10.5]], type: porte, nom: Porte du vestiaire, ouverte: oui}
  - {points: [[18.2, 10.5], [21, 10.5]]}
  - {points: [[21, 10.5], [22.2, 10.5]], type: porte, nom: Porte de la Direction}
  - {points: [[22.2, 10.5], [27, 10.5]]}
  - {points: [[20, 10.5], [20, 17]]}
zones:
  - {x: 5.5, y: 9.5, largeur: 2, hauteur: 2, couvert: 2}      # the hall's pillars
  - {x: 10, y: 9.5, largeur: 2, hauteur: 2, couvert: 2}
  - {x: 6, y: 14, largeur: 5, hauteur: 2, couvert: 1}         # the benches
  - {x: 5, y: 4, largeur: 6, hauteur: 1.8, couvert: 1}        # behind the counter
  - {x: 16.5, y: 2, largeur: 2, hauteur: 4.5, couvert: 1}     # the card index
  - {x: 21, y: 2, largeur: 2, hauteur: 4.5, couvert: 1}
  - {x: 18.5, y: 8.3, largeur: 2, hauteur: 1.6, couvert: 1}   # a trolley
  - {x: 16, y: 13.5, largeur: 2.5, hauteur: 2, couvert: 1}    # the watchmen's table
  - {x: 22.5, y: 13, largeur: 3, hauteur: 2.5, couvert: 2}    # the Director's desk
voiles:
  - {x: 20.2, y: 10.7, largeur: 6.6, hauteur: 6.1}
combattants:
  - {nom: Odile, camp: héros, action: 4, combat: 2, constitution: 1, instinct: 2,
     armure: Tenue de combat, armes: [Revolver gros calibre, Couteau], position: [6.5, 10.5], couvert: 2,
     notes: "Sa sœur sera déclarée disparue demain à huit heures. La fiche est déjà remplie."}
  - {nom: Bastien, camp: héros, action: 3, combat: 2, constitution: 2, déplacement: 1,
     armes: [Fusil (chevrotines), Matraque], position: [7, 15], couvert: 1}
  - {nom: Mirka, camp: héros, action: 3, combat: 2, constitution: 1, déplacement: 2, instinct: 1, singularité: 1,
     armure: Tenue de combat, armes: [Revolver, Couteau], position: [9.5, 15], couvert: 1}
  - {nom: Veilleur 1, camp: ennemi, groupe: Veilleurs, action: 3, combat: 1, instinct: 1,
     blessures max: 5, armes: [Revolver, Matraque], position: [5.8, 5], couvert: 1}
  - {nom: Veilleur 2, camp: ennemi, groupe: Veilleurs, action: 3, combat: 1, instinct: 1,
     blessures max: 5, armes: [Revolver, Matraque], position: [8, 5], couvert: 1}
  - {nom: Veilleur 3, camp: ennemi, groupe: Veilleurs, action: 3, combat: 1, instinct: 1,
     blessures max: 5, armes: [Revolver, Matraque], position: [10.2, 5], couvert: 1}
  - {nom: Brigadier de nuit, camp: ennemi, action: 3, combat: 2, constitution: 1, instinct: 1,
     armes: [Mitraillette, Matraque], position: [17, 14.5], couvert: 1,
     notes: "Finit sa soupe au poste. Les héros ne le verront qu’une fois la porte ouverte."}
  - {nom: Directeur des Absences, camp: ennemi, action: 3, combat: 2, instinct: 2, vécu: 1,
     armes: [Pistolet quantique], position: [24, 15], couvert: 2,
     notes: "Tient la fiche. Levez le voile quand sa porte s’ouvre."}
  - {nom: Agent de relève 1, camp: ennemi, groupe: La relève, arrive: 3, action: 3, combat: 1,
     blessures max: 5, armes: [Revolver, Matraque], position: [28.5, 8.5]}
  - {nom: Agent de relève 2, camp: ennemi, groupe: La relève, arrive: 3, action: 3, combat: 1,
     blessures max: 5, armes: [Revolver, Matraque], position: [28.5, 10.5]}
