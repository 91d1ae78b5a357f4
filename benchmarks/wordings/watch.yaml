# Each class as several writers freely worded it, one line each. Model-labelled from the names alone.
pendulum:
  - "With the torso bent forward, the relaxed arm hangs and swings in small circles."
  - "The person bends forward at the waist and lets one arm hang loosely, swinging it gently in small circles from the shoulder."
  - "Lean forward, let your arm dangle loosely toward the floor, and allow it to sway in small, gentle circles."
abduction:
  - "The straight arm lifts out sideways to shoulder height or above, then lowers."
  - "The person repeatedly lifts a straight arm out sideways from the hip to shoulder height or above and slowly lowers it."
  - "Keep your arm straight and slowly lift it out to the side, up to shoulder height or above, then ease it back down."
forward elevation:
  - "The straight arm rises in front of the body toward overhead, then lowers."
  - "The person repeatedly raises a straight arm forward and up toward overhead, then slowly brings it back down."
  - "With your elbow straight and thumb up, slowly raise your arm in front of you toward the ceiling, then lower it gently."
internal rotation:
  - "With the bent elbow held at the side, the forearm rotates inward toward the belly."
  - "The person keeps the elbow bent at a right angle against the side and swings the forearm inward across the belly, then back out."
  - "Tuck your elbow against your side with your forearm level, swing your hand in toward your tummy like a closing gate, and ease it back."
external rotation:
  - "With the bent elbow held at the side, the forearm rotates outward away from the belly."
  - "The person keeps the elbow bent at a right angle against the side and turns the forearm outward away from the belly, then back in."
  - "Keep your bent elbow snug against your side, swing your forearm out away from your tummy like an opening gate, and return slowly."
trapezius extension:
  - "The straight arm pulls down and backward as the shoulder blades squeeze together, then returns."
  - "The person pulls a nearly straight arm down and back past the hip, squeezing the shoulder blades together, then lets it return forward."
  - "Keep your arm long and draw it down and back past your hip, squeezing your shoulder blades together, then let it ease forward."
upright row:
  - "The hand pulls up along the torso to chest height, elbow leading outward, then lowers."
  - "The person pulls the hands up along the front of the body from the thighs to the chest, with the elbows leading high and wide, then lowers them."
  - "Start with your hand in front of your thigh and pull it straight up toward your chest, elbow leading high and wide, then lower it slowly."
