"""The commands of the menus, shortcuts and buttons, and their QActions."""
