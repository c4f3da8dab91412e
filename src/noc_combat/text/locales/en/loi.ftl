# The menu

menu-fight = This fight
menu-table = The table
menu-elsewhere = The files
