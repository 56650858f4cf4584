"""A site that cheats at sealed dice, in the way that the file `trick` in its data folder names."""
