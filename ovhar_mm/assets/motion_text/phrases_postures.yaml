# Ways to say how a body and its limbs are held (model-labelled). See text/grammar.py.
body lie supine: >-
  (lie|rest|sleep) (flat|) on the back; =(lying|) (face up|supine); =the (body|person|torso) (lies|is|rests) (flat|level|) on (its|the) back; =the (back|shoulders and hips|shoulder blades and buttocks) (rest|press|lie) (flat|evenly) on the <bed>;
  lie on the back with the (trunk|torso|bed|upper body) (flat|level|straight)
body lie prone: (lie|rest|sleep) on the (stomach|front|belly); =the (chest|chest and belly|front of the body) (rests|presses|lies) (on|against|into) the <bed>
body lie on_left: >-
  (lie|rest|sleep) (fully|squarely|) on the left (side|flank); =the (body|person|torso) (lies|is|rests) on (its|the) left side; =(lying|) turned (fully|completely) onto the left (side|);
  =the left (shoulder and hip|shoulder, hip and leg|arm and hip|side of the body|flank) (bear|carry|take) the weight; =the weight (rests|is|falls) on the left (shoulder and hip|side|flank);
  lie on the left side, the right (arm|leg|shoulder|side) (on top|uppermost); lie sideways, (facing|turned to) the left; lie on the left side with the (trunk|torso|body|back) (straight|perpendicular to the bed|upright on its edge)
body lie on_left curled: (lie|sleep) (curled up|in a fetal position|in a foetal position|in a ball) on the left (side|); curl up on the left side; =left (fetal|foetal) (position|posture|); lie on the left side with the (back|spine|trunk) (rounded|curved|hunched|curled forward)
body lie on_left rolled: >-
  <tipped_left> (partly|partway|halfway|by <medium> degrees|at <medium> degrees|); lie (half|partly|partway) on the left side; lie between the back and the left side;
  lie on the left side, (leaning|rolled|tilted|tipped) (back|backward|toward the back) (on a wedge|against a pillow|); lie with a (wedge|pillow|cushion) (under|beneath|behind|lifting) the right (side|shoulder and hip);
  =left (semi-lateral|lateral tilt|tilt|oblique) (position|posture|); lie with the right (side|shoulder and hip) (raised|lifted|propped up) (off the <bed>|)
body lie on_left rolled small: >-
  <tipped_left> (slightly|a little|gently|by <low> degrees|about <low> degrees|at a shallow angle); lie (mostly|mainly|nearly|almost flat) on the back, (tilted|rolled|turned|leaning) (slightly|a little|<low> degrees|) to the left;
  lie on the left side (at|with a body roll of|tilted|rolled) <low> degrees; =left <low> degree (tilt|roll|lateral position); lie (slightly|a little) (tilted|rolled|turned) (to|toward) the left; lie with a (thin|small|low|single) (wedge|pillow) under the right side
body lie on_left rolled large: >-
  <tipped_left> (steeply|strongly|far|most of the way|by <high> degrees|about <high> degrees|at a steep angle); lie (mostly|mainly|nearly|almost) on the left side, (leaning|tilted|rolled) (slightly|a little|) back;
  lie on the left side (at|with a body roll of|tilted|rolled) <high> degrees; =left <high> degree (tilt|roll|lateral position); lie (steeply|strongly) (tilted|rolled|turned) (to|toward) the left; lie with (a thick wedge|two wedges|two pillows) under the right side
body lie supine reclined: >-
  <propped> (|at <medium> degrees|by <medium> degrees|halfway|moderately); =(Fowler's position|reclined supine); lie (back|) on a (sloping|tilted|raised|inclined) (bed|backrest)
body lie supine reclined small: <propped> (slightly|a little|gently|at <low> degrees|by <low> degrees|about <low> degrees|at a low angle); lie on a (slight|gentle|low|<low> degree) (incline|slope); =(semi-Fowler|low Fowler) position
body lie supine reclined large: <propped> (steeply|high|at <high> degrees|by <high> degrees|about <high> degrees|at a steep angle|almost to sitting); (lie|recline) on a (steep|<high> degree) (incline|slope); =high Fowler position; sit (almost|nearly) upright in bed
arm hold: ={limb} <kept>; ={limb} (rests|lies|stays|remains|is held|is placed); ={elbow} bent and the hand <kept>; ={arm} bent (so that|with) the hand <kept>
arm hold head_top: ={hand} <kept> (behind|under|beneath) the head; ={arm} (folded|bent|raised|tucked) (behind|under) the head; ={elbow} (out|up|pointing outward) (and|with) the hand behind the head
arm hold side: ={arm} (spread|spread out|out|abducted|angled away from the body|away from the trunk|stretched out sideways|flung out|open|spread wide)
arm hold side low: ={arm} (slightly|a little) (away from|apart from|out from) the (body|sides|trunk); ={arm} angled (down and out|outward and down)
arm hold side overhead | arm hold side head_high: ={arm} (spread|stretched|flung) (up and out|diagonally upward|out above the shoulders|in a V above the head); ={arm} up beside the (head|pillow)
arm hold front: ={arm} <kept> (forward|in front|ahead of the chest); ={arm} (reaching|stretched|pointing) (forward|out in front)
arm rest: ={arm} (<kept>|straight|extended|flat|stretched out) (along|alongside|beside|next to|close to|parallel to|against|by) the (body|trunk|torso|sides|side|hips); ={arm} (lies|rests|is) (straight|flat|down|) (at|by|along) the side; ={arm} straight (down|)
leg rest: ={leg} (lies|rests|is|stays|remains) (straight|flat|extended|stretched out|long) (on the <bed>|); ={leg} (fully|) (extended|straight|outstretched); ={knee} (straight|unbent|extended)
legs rest: ={leg} (straight|extended) and (together|close|parallel|stacked); =one leg (on top of|stacked on|resting on) the other, (both|) straight; ={leg} stacked
leg bend: ={knee} (is|stays) (bent|raised|drawn up|flexed|lifted) (with the foot flat on the <bed>|off the <bed>|); ={leg} (is|) (bent|flexed|drawn up|pulled up|propped up); ={foot} (planted|flat) on the <bed> (and|with) the knee (up|raised)
leg bend large: ={knee} (drawn|pulled|tucked|hugged) (up|tightly|) (to|toward|against) the (chest|belly|stomach); ={leg} (tightly|deeply) (folded|bent|tucked)
leg cross: ={leg} (is|lies|) crossed (over|on top of) the (other|opposite leg); ={ankle} <kept> (on|over|across) the other
