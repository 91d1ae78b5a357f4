"""Motion programs acted out by a kinematic body, and what sensors would record of it."""
