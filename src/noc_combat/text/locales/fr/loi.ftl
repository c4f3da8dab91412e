# The menu

menu-fight = Ce combat
menu-table = La table
menu-elsewhere = Les dossiers
