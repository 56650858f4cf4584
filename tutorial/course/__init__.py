"""What lessons are made of, and how answers are judged. The lessons are in `tutorial.lessons`."""
