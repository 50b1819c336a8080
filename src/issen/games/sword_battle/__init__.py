"""One battle of Sword and Planet, and the combat that the campaign shares."""
