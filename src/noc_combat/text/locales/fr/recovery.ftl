## In the journal

news-calm = Moment de calme
news-evening = Nouvelle séance
news-scenario = Nouveau scénario
news-menace_lowered = La Menace redescend à { $value }.
told-rested = { $who } : { $changes }.
told-tended-healing = { $who } soigne { $target }.
told-tended-soothing = { $who } apaise { $target }.
told-tended-self-healing = { $who } se soigne.
told-tended-self-soothing = { $who } s’apaise.
recovery-nothing = rien ne change
recovery-refreshed = fin de la fatigue
refusal-healer_unfit = { $who } n’est pas en état de donner des soins.
refusal-one_patient = { $who } ne peut s’occuper que d’une personne par moment de calme.

## The dialogs

calm-title = Moment de calme
calm-about = Héros et alliés soufflent et reprennent Espoir, dans la limite de leur Ferveur. Les séquelles et la Noirceur restent.
calm-healer = { $who } ({ $levels }) s’occupe de
calm-nobody = personne
calm-take = Prendre ce moment de calme
evening-title = Nouvelle séance
evening-about = Chaque héros regagne un Vécu, jusqu’à { $most }, et la Menace baisse d’un cran.
evening-begin = Commencer la séance
scenario-title = Nouveau scénario
scenario-about = La Menace retombe à zéro. Le Vécu, lui, ne revient qu’avec une nouvelle séance.
scenario-begin = Commencer un scénario
