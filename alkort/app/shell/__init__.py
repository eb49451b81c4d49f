"""What every feature stands on: the visit, the routes, navigation, the menu and the judging service."""
