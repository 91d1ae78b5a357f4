# seglearn smartwatch shoulder physiotherapy exercises (Burns et al., 2018). Descriptions are model-labelled from the class names.
pendulum:
  - Lean forward and let one straight arm hang down, swinging it gently in small circles, repeatedly.
  - With the trunk bent forward at the hips, one relaxed arm dangles toward the floor while the hand circles smoothly at knee height.
  - Stay stooped and sway one loosely hanging arm back and forth in small, even swings, the forearm always pointing down.
abduction:
  - Raise one straight arm out sideways from the hip to above the shoulder, then lower it, repeatedly.
  - Standing upright, slowly sweep one arm away from the side in a wide sideways arc to overhead, then back down to the thigh, again and again.
  - One hand rises laterally to shoulder height or higher and descends along the same path at a steady pace while the elbow stays straight and the trunk still.
forward elevation:
  - Raise one straight arm forward from the thigh to overhead, then lower it, repeatedly.
  - Standing upright, slowly sweep one arm up in front of the body, past the face, then back down to the side, again and again.
  - One hand rises in a wide forward arc to shoulder height or higher and descends at a steady pace while the elbow stays straight and the trunk still.
internal rotation:
  - With one elbow bent at the side, swing the level forearm inward to the belly, then back, repeatedly.
  - Standing with one upper arm against the ribs and the elbow at a right angle, pull the hand horizontally across the waist, then slowly let it return.
  - One forearm pivots about the fixed elbow at waist height, turning from pointing forward or outward to lying across the stomach, again and again.
external rotation:
  - With one elbow bent at the side, swing the level forearm outward away from the belly, then back, repeatedly.
  - Standing with one upper arm against the ribs and the elbow at a right angle, pull the hand horizontally out to the side, then slowly let it return.
  - One forearm pivots about the fixed elbow at waist height, turning from across the stomach to pointing outward, again and again.
trapezius extension:
  - Pull one straight arm down and backward from in front of the body past the hip, then return, repeatedly.
  - Standing upright, draw one extended arm from low in front to just behind the thigh while squeezing the shoulder blade back and down, then slowly release, again and again.
  - Start with one arm reaching forward at chest height, press the hand down and back to the side while the shoulder draws back, then let it rise, repeatedly.
upright row:
  - Pull one hand straight up from the thigh to the chest, elbow bending outward, then lower it, repeatedly.
  - Standing upright, lift one elbow sideways to shoulder height while the hand slides vertically up close to the trunk, then straighten the arm downward, again and again.
  - Standing tall, draw one hand from arm's length in to the ribs, the elbow leading and bending, then extend the arm again, in steady repeated strokes.
