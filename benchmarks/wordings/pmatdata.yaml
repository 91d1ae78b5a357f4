# Each class as several writers freely worded it, one line each. Model-labelled from the names alone.
supine:
  - "The body lies flat on the back, legs straight and arms by the sides."
  - "The person lies flat on the back with straight legs and arms at the sides, the weight spread evenly over the shoulders, buttocks and heels."
  - "Lie flat on your back with your legs straight and your arms by your sides, letting your weight settle evenly."
right side:
  - "The body lies on the right shoulder and hip, with legs fairly straight."
  - "The person lies on the right side with the legs fairly straight, the weight pressing through the right shoulder and hip."
  - "Roll fully onto your right side with your legs fairly straight, resting your weight on your right shoulder and hip."
left side:
  - "The body lies on the left shoulder and hip, with legs fairly straight."
  - "The person lies on the left side with the legs fairly straight, the weight pressing through the left shoulder and hip."
  - "Roll fully onto your left side with your legs fairly straight, resting your weight on your left shoulder and hip."
right side rolled 30 degrees:
  - "The body tilts slightly to the right, with much of the back still supported."
  - "The person lies mostly on the back but tipped slightly to the right, with the left shoulder and hip raised a little off the mattress."
  - "From your back, tip just a little to the right, so your left shoulder and hip lift slightly while most of your back stays supported."
right side rolled 60 degrees:
  - "The body tilts steeply to the right, weight mostly on that shoulder and hip."
  - "The person lies turned most of the way onto the right side, leaning a little backward, with the right shoulder and hip taking most of the weight."
  - "Roll most of the way onto your right side, leaning back a little, with your right shoulder and hip taking most of your weight."
left side rolled 30 degrees:
  - "The body tilts slightly to the left, with much of the back still supported."
  - "The person lies mostly on the back but tipped slightly to the left, with the right shoulder and hip raised a little off the mattress."
  - "From your back, tip just a little to the left, so your right shoulder and hip lift slightly while most of your back stays supported."
left side rolled 60 degrees:
  - "The body tilts steeply to the left, weight mostly on that shoulder and hip."
  - "The person lies turned most of the way onto the left side, leaning a little backward, with the left shoulder and hip taking most of the weight."
  - "Roll most of the way onto your left side, leaning back a little, with your left shoulder and hip taking most of your weight."
supine with arms spread upward:
  - "The person lies on the back with both arms spread outward and above the shoulders."
  - "The person lies on the back with the legs extended and both arms spread out and up beyond the shoulders like a star."
  - "Lie on your back with your legs long and spread both arms out and up on the mattress, like a starfish."
supine with hands on the belly:
  - "The person lies on the back, elbows bent and both hands resting on the stomach."
  - "The person lies on the back with straight legs, the elbows bent and both hands resting on the stomach."
  - "Lie on your back with your legs straight and bend your elbows so both hands rest on your tummy, off the mattress."
supine with knees raised:
  - "The person lies on the back with knees bent up and feet flat on the bed."
  - "The person lies on the back with both knees bent upward and the feet flat on the mattress, so that the thighs and calves are lifted clear."
  - "Lie on your back and bend both knees up with your feet flat, so your back, bottom and soles carry your weight."
supine with left arm behind the head and one leg crossed:
  - "The person lies face up, left hand under the head, one leg over the other."
  - "The person lies on the back with the left hand tucked under the head, that elbow pointing out, and one leg laid across the other."
  - "Lie on your back, tuck your left hand under your head with the elbow out, and rest one leg across the other."
supine with right arm behind the head and one leg crossed:
  - "The person lies face up, right hand under the head, one leg over the other."
  - "The person lies on the back with the right hand tucked under the head, that elbow pointing out, and one leg laid across the other."
  - "Lie on your back, tuck your right hand under your head with the elbow out, and rest one leg across the other."
right foetal:
  - "The body curls up on the right side, knees drawn toward the chest."
  - "The person lies curled on the right side, with the back rounded, the knees drawn toward the chest and the arms tucked in."
  - "Curl up on your right side, rounding your back, drawing your knees toward your chest and tucking your arms in."
left foetal:
  - "The body curls up on the left side, knees drawn toward the chest."
  - "The person lies curled on the left side, with the back rounded, the knees drawn toward the chest and the arms tucked in."
  - "Curl up on your left side, rounding your back, drawing your knees toward your chest and tucking your arms in."
supine with the bed at 30 degrees:
  - "The person lies on the back with head and torso slightly raised by the bed."
  - "The person lies on the back with the head and trunk propped on a gentle slope, shifting a little weight toward the buttocks."
  - "Rest on your back with your legs straight and your head and chest raised on a gentle slope, so a little more weight goes to your bottom."
supine with the bed at 45 degrees:
  - "The person reclines halfway to sitting, with weight shifting from the back to the hips."
  - "The person reclines on the back halfway to sitting, with the legs stretched out and more weight on the buttocks than the shoulders."
  - "Lean back halfway between lying and sitting with your legs out straight, letting your weight shift from your shoulders to your bottom."
supine with the bed at 60 degrees:
  - "The person sits nearly upright against the bed, with most weight on the buttocks."
  - "The person sits nearly upright against the steeply raised bed, with the legs out straight and most of the weight on the buttocks and thighs."
  - "Sit almost upright against the steeply raised bed with your legs out straight, so your bottom and thighs take most of your weight."
