"""From a recording to the windows that a network takes; shared by training and inference."""
