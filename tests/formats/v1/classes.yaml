# ovhar classes, format 1
wave: Raise one hand and swing it from side to side.
squat:
  - Bend both knees and lower the hips.
  - Sink down, then stand up.
jump:
drill:
  description: Shake the right wrist.
  examples: [clip.csv]
