# Everyday physiotherapy as atomic motions. Model-labelled.
shoulder flexion:
  programs: ["right_arm swing forward up overhead straight slow"]
  aliases: ["forward arm elevation", "raise arm in front"]
  texts: ["Slowly lift the straight right arm forward and on up until it is beside the ear.", "The extended right arm arcs through the front to vertical, gradually.", "Thumb up, raise your right arm ahead of you as far as is comfortable."]
bilateral shoulder flexion:
  programs: ["arms swing forward up overhead straight slow repeated"]
  aliases: ["both arms forward and up", "wand flexion"]
  texts: ["Both straight arms rise through the front to overhead and come down, slowly and repeatedly.", "Unhurried forward elevations of the two arms go all the way up.", "Hold a stick and take it over your head, ten times."]
shoulder abduction:
  programs: ["right_arm swing outward up side overhead straight slow"]
  aliases: ["sideways arm raise", "arm abduction"]
  texts: ["The straight right arm travels slowly out to the side and up above the head.", "A gradual lateral arc takes the right hand from thigh to overhead.", "Make half a snow angel with your right arm."]
abduction to ninety degrees:
  programs: ["arm swing outward side chest_high straight repeated"]
  aliases: ["single lateral raise", "half abduction"]
  texts: ["Lift one straight arm sideways to shoulder level and lower it, several times.", "A single extended arm repeatedly goes from hanging to horizontal at the side.", "Out to the side, no higher than your shoulder."]
shoulder extension:
  programs: ["right_arm swing backward behind low straight"]
  aliases: ["arm backward raise", "reach back"]
  texts: ["The straight right arm moves rearward from the side, staying below the waist.", "The right hand arcs behind the hip on a locked elbow.", "Take your right arm back as if for a relay baton."]
horizontal adduction:
  programs: ["right_arm swing inward across chest_high straight"]
  aliases: ["arm across the body", "cross-body swing"]
  texts: ["At shoulder level the straight right arm sweeps across to the far side.", "The right hand passes horizontally in front toward the left shoulder.", "Bring your right arm over your chest, keeping it long."]
horizontal abduction:
  programs: ["arm swing outward side chest_high straight slow"]
  aliases: ["open the arm", "open the gate with the arm"]
  texts: ["From straight ahead, one extended arm opens slowly to the side at shoulder level.", "A level outward sweep of one long arm, done gradually.", "Open your arm like a door."]
shoulder external rotation:
  programs: ["right_arm swing outward waist_high bent repeated"]
  aliases: ["rotator cuff outward turn", "band external rotation"]
  texts: ["With the right elbow bent at the ribs, swing the forearm outward and back, repeatedly.", "The level right forearm pivots away from the belly again and again.", "Keep a towel under your right elbow and pull the band out."]
shoulder internal rotation:
  programs: ["right_arm swing inward belly bent repeated"]
  aliases: ["band internal rotation", "forearm to stomach"]
  texts: ["The right forearm, elbow at ninety degrees, swings in to the belly and out again.", "Repeated inward pivots of the bent right arm end at the abdomen.", "Right elbow tucked in, pull the band to your tummy."]
pendulum exercise:
  programs: ["trunk bend forward; right_arm circle horizontal low straight small repeated"]
  aliases: ["codman exercise", "dangling arm circles"]
  texts: ["Bent forward, let the right arm hang and draw small level circles.", "The dangling right hand loops above the floor beneath a folded trunk.", "Lean on a table and let your right arm stir like a pendulum."]
wall finger walk:
  programs: ["arm move up front overhead slow"]
  aliases: ["wall climb", "finger ladder"]
  texts: ["One hand creeps upward in front of the body until it is above the head.", "A very gradual vertical rise of a hand, ahead.", "Walk your fingers up the wall."]
wall angels:
  programs: ["arms wave up_down side head_high bent slow repeated"]
  aliases: ["wall slides", "W to Y"]
  texts: ["Both bent arms slide slowly up and down beside the head.", "Out at the sides, the flexed arms rise and sink repeatedly.", "Back to the wall, glide your elbows up and down."]
shoulder pulley:
  programs: ["body sit; arms wave up_down front overhead alternating slow repeated"]
  aliases: ["overdoor pulley", "assisted elevation"]
  texts: ["Seated, one hand rises overhead as the other comes down, slowly, in turn.", "The arms seesaw vertically in front while sitting.", "Pull the rope with the good arm to lift the stiff one."]
hand up the back:
  programs: ["right_arm reach lower_back bent slow"]
  aliases: ["reach behind back", "back scratch test"]
  texts: ["The right hand goes slowly round behind the trunk to the lumbar spine.", "With elbow bending, the right wrist is placed on the small of the back.", "Slide your right thumb up your spine from the belt."]
hand behind the neck:
  programs: ["arm reach neck behind bent"]
  aliases: ["reach to nape", "touch back of neck"]
  texts: ["One elbow lifts and folds so that the hand lands on the nape.", "A hand is taken up and round to the back of the neck.", "Reach for the label in your collar."]
cross-body shoulder stretch:
  programs: ["right_arm hold across chest_high straight; left_arm hold other_arm"]
  aliases: ["posterior capsule stretch", "deltoid stretch"]
  texts: ["The straight right arm lies across the chest while the left hand holds its elbow.", "The left hand pins the extended right arm toward the far side.", "Hug your right arm to your chest with the left."]
triceps stretch:
  programs: ["right_arm hold neck behind bent; left_arm hold other_arm overhead"]
  aliases: ["overhead elbow pull", "elbow behind head"]
  texts: ["The right hand stays behind the neck while the left holds that elbow above the head.", "Overhead, the left hand presses the folded right arm.", "Drop your right hand down your back and ease the elbow over."]
chest opener:
  programs: ["arms hold behind low joined straight"]
  aliases: ["clasp hands behind", "pec stretch"]
  texts: ["Both straight arms are held behind the hips with the fingers interlaced.", "The joined hands stay low at the rear, elbows locked.", "Clasp your hands behind you and open your chest."]
scapular squeeze:
  programs: ["arms move backward side waist_high bent small repeated"]
  aliases: ["shoulder blade retraction", "elbows back"]
  texts: ["Both bent arms draw a little way back beside the waist and release, repeatedly.", "Small rearward pulses of the two elbows.", "Pinch a pencil between your shoulder blades."]
shoulder shrugs:
  programs: ["trunk shrug repeated"]
  aliases: ["shoulder elevation", "shoulder rolls"]
  texts: ["Lift both shoulders toward the ears and let them drop, several times.", "The shoulder girdle rises and falls repeatedly with the arms loose.", "Shoulders up, and relax."]
forward arm circles:
  programs: ["arms circle sagittal forward straight large repeated"]
  aliases: ["arm windmills", "big arm swings"]
  texts: ["Both straight arms revolve forward in full circles, again and again.", "Large wheels of the two arms go over the top toward the front.", "Loosen up as if swimming butterfly."]
backward arm circle:
  programs: ["right_arm circle sagittal backward straight large repeated"]
  aliases: ["reverse windmill", "shoulder circumduction"]
  texts: ["The straight right arm goes forward, up, behind and down in big continuous circles.", "Full reverse revolutions of the right arm beside the body.", "Wind your right arm backwards."]
small arm circles:
  programs: ["arms circle side chest_high straight small repeated"]
  aliases: ["T circles", "little arm rotations"]
  texts: ["With both arms out sideways at shoulder level, the hands draw tiny loops.", "The horizontal straight arms make small repeated rings.", "Hold a T and circle until your shoulders burn."]
elbow flexion:
  programs: ["arm curl slow"]
  aliases: ["bend the elbow", "elbow range of motion"]
  texts: ["One forearm folds slowly up to the shoulder and straightens again.", "A gradual bend and release at a single elbow.", "Touch your shoulder, then let the arm go long."]
forearm rotation:
  programs: ["right_arm twist front waist_high bent repeated"]
  aliases: ["pronation and supination", "wrist turning"]
  texts: ["With the right elbow bent at the side, turn the palm up and down repeatedly.", "The level right forearm rolls one way and the other.", "Right elbow in, face your palm to the ceiling, then the floor."]
wrist bends:
  programs: ["arm wave up_down front waist_high small repeated"]
  aliases: ["wrist flexion and extension", "wrist curls"]
  texts: ["One hand flaps a short way up and down in front at waist level.", "Tiny vertical hand movements are repeated with the forearm level.", "Hang your hand over the table edge and lift and lower it."]
wrist circles:
  programs: ["arms circle front chest_high bent small repeated"]
  aliases: ["wrist rolls", "hand rotations"]
  texts: ["Both hands make little loops in front of the chest, elbows bent.", "Small repeated revolutions at the two wrists.", "Roll your wrists to loosen them."]
grip squeezes:
  programs: ["right_arm fiddle front waist_high repeated"]
  aliases: ["make a fist", "stress ball", "finger exercises"]
  texts: ["The right fingers open and close repeatedly while the forearm stays level ahead.", "Only the right hand works, in front of the waist.", "Squeeze the putty in your right hand."]
finger to nose:
  programs: ["right_arm reach side chest_high straight > right_arm reach face"]
  aliases: ["touch the nose", "coordination test"]
  texts: ["Stretch the right arm out sideways, then bend it to bring a fingertip to the face.", "From full lateral extension the right hand comes in to the nose.", "Eyes shut, right arm out, now find your nose."]
neck rotation:
  programs: ["head turn left slow > head turn right slow"]
  aliases: ["look left and right", "cervical rotation"]
  texts: ["Slowly turn the face to the left, then all the way to the right.", "The head swivels gradually toward the left shoulder and then the other.", "Look over your left shoulder, then your right."]
neck side bend:
  programs: ["head tilt right slow"]
  aliases: ["ear to shoulder", "lateral neck stretch"]
  texts: ["The head tips slowly to the right with the face still forward.", "A gradual rightward inclination of the neck.", "Let your right ear sink to your shoulder."]
neck flexion:
  programs: ["head tilt down slow"]
  aliases: ["chin to chest", "look down"]
  texts: ["Lower the head forward gradually until the chin nears the chest.", "The neck bends slowly so the gaze goes to the floor.", "Gently look at your toes."]
neck extension:
  programs: ["head tilt up"]
  aliases: ["look up", "head back"]
  texts: ["The head tips backward and the chin rises.", "The face is lifted toward the ceiling.", "Gaze at the stars."]
neck rolls:
  programs: ["head circle slow repeated"]
  aliases: ["head circles", "roll the neck"]
  texts: ["The head travels slowly forward, sideways, back and round, several times.", "Gradual continuous loops of the head on still shoulders.", "Draw big lazy circles with your nose."]
touch the toes:
  programs: ["trunk bend forward large; arms reach foot straight"]
  aliases: ["forward bend", "toe touch", "lumbar flexion"]
  texts: ["Fold the trunk fully forward with straight knees while both hands reach to the feet.", "The torso hangs from the hips and the long arms go down to the toes.", "Roll down and try to reach your shoes."]
standing back extension:
  programs: ["arms hold lower_back; trunk lean backward"]
  aliases: ["lumbar extension", "arch the back"]
  texts: ["With both hands on the small of the back, tilt the trunk rearward.", "The torso arches behind while the palms support the loins.", "Hands on your back, lean away to undo the sitting."]
side bend:
  programs: ["trunk bend right; right_arm reach knee"]
  aliases: ["lateral trunk flexion", "bend to the right"]
  texts: ["The trunk curves to the right as the right hand slides down to the knee.", "A rightward bend of the torso lowers the right fingers along the leg.", "Run your right hand down your trouser seam."]
overhead side stretch:
  programs: ["right_arm reach overhead; trunk bend left"]
  aliases: ["crescent stretch", "reach over"]
  texts: ["Raise the right arm above the head while bending the trunk to the left.", "The torso arcs leftward beneath a lifted right hand.", "Reach your right arm up and over to open your ribs."]
side bends both ways:
  programs: ["trunk sway side_to_side large repeated; arms hold hip"]
  aliases: ["alternating side bends", "waist bends"]
  texts: ["Hands on hips, tip the trunk far to the left and right in turn.", "The torso swings laterally again and again with arms akimbo.", "Hold your waist and tick like a metronome."]
trunk rotation:
  programs: ["trunk twist repeated"]
  aliases: ["torso twists", "waist turning"]
  texts: ["The shoulders turn left and right repeatedly while the feet stay planted.", "The upper body rotates to and fro about the spine.", "Twist from your waist, one way and the other."]
seated spinal twist:
  programs: ["body sit; trunk twist right slow; arms hold other_shoulder"]
  aliases: ["chair twist", "thoracic rotation"]
  texts: ["Sitting with hands on opposite shoulders, rotate the torso slowly to the right.", "The seated upper body turns gradually rightward, arms crossed on the chest.", "Hug yourself in the chair and look round to the right."]
hip circles:
  programs: ["trunk circle repeated; arms hold hip"]
  aliases: ["pelvic rotations", "waist circles"]
  texts: ["With hands on the hips, move the pelvis round in level circles.", "The hips revolve continuously, arms akimbo.", "Hold your waist and stir with your pelvis."]
pelvic tilts:
  programs: ["body lie supine; legs bend; trunk sway back_and_forth small repeated"]
  aliases: ["pelvic rocking", "flatten the back"]
  texts: ["Lying face up with knees bent, rock the pelvis slightly, again and again.", "Small repeated rocking of the lower trunk in crook lying.", "Press your low back into the mat and release."]
glute bridge:
  programs: ["body lie supine; legs bend; trunk lean backward repeated"]
  aliases: ["bridging", "hip lift"]
  texts: ["On the back with knees bent, arch the trunk to lift the hips, then lower, repeatedly.", "The pelvis rises from the floor and sinks again, feet planted.", "Squeeze your bottom and make a bridge."]
knee rolls:
  programs: ["body lie supine; legs bend; legs swing side_to_side joined slow repeated"]
  aliases: ["lumbar rotation", "windscreen wipers"]
  texts: ["Face up with knees bent, let both legs tip slowly left and right together.", "The joined knees sway from side to side while the shoulders stay down.", "Lie back and drop your knees one way, then the other."]
knee to chest:
  programs: ["body lie supine; right_leg lift; arms hold knee"]
  aliases: ["single knee hug", "supine hip flexion"]
  texts: ["Lying on the back, draw the right knee up and hold it with both hands.", "The hands clasp the right knee over a supine trunk.", "Lie down and hug your right knee."]
straight leg raise:
  programs: ["body lie supine; right_leg raise forward straight repeated"]
  aliases: ["supine leg lift", "SLR"]
  texts: ["On the back, lift the extended right leg and lower it, several times.", "The right heel rises repeatedly on a locked knee while lying face up.", "Tighten your right thigh and raise the leg off the bed."]
heel slides:
  programs: ["body lie supine; leg press slow repeated"]
  aliases: ["supine knee bends", "slide the heel"]
  texts: ["Lying face up, slowly draw one heel toward the buttock and push it away again.", "A single leg folds and lengthens gradually along the bed.", "Slide your foot up the sheet and back."]
side-lying leg lift:
  programs: ["body lie on_left; right_leg raise outward straight repeated"]
  aliases: ["side leg raise lying", "lying hip abduction"]
  texts: ["On the left side, raise the straight right leg and lower it repeatedly.", "The upper, right leg opens away from the other while lying.", "Lie on your left and lift your top leg."]
clamshell:
  programs: ["body lie on_left; legs bend; right_leg raise outward bent small repeated"]
  aliases: ["clams", "hip opener lying"]
  texts: ["Lying on the left with knees bent, open the right knee a little and close it.", "The flexed right leg lifts slightly, again and again, in side-lying.", "On your left side, heels together, open like a shell."]
prone hip extension:
  programs: ["body lie prone; leg raise backward straight repeated"]
  aliases: ["prone leg lift", "face-down leg raise"]
  texts: ["Face down, lift one straight leg off the surface and lower it repeatedly.", "A single extended leg rises behind in a prone position.", "On your front, raise your thigh from the couch."]
standing hip abduction:
  programs: ["right_leg raise outward straight repeated"]
  aliases: ["side leg raise", "leg out to the side"]
  texts: ["Lift the straight right leg sideways and bring it back, several times.", "The right foot repeatedly moves away laterally while the trunk stays upright.", "Hold the counter and take your right leg out."]
standing hip extension:
  programs: ["right_leg raise backward straight"]
  aliases: ["rear leg raise", "leg back"]
  texts: ["The straight right leg lifts behind the body.", "Upright, the person takes the right heel rearward with a locked knee.", "Squeeze your buttock to move your right leg back."]
standing hip flexion:
  programs: ["right_leg lift slow"]
  aliases: ["knee raise", "lift the knee"]
  texts: ["Slowly bring the right thigh up to horizontal with the knee bent.", "The right knee rises gradually to hip level.", "Lift your right knee toward your chest, with control."]
standing knee flexion:
  programs: ["leg curl repeated"]
  aliases: ["standing hamstring curl", "heel to bottom"]
  texts: ["One heel folds up toward the buttock and returns, repeatedly.", "A knee bends behind again and again with the thighs aligned.", "Hold a chair and bring your heel to your seat."]
seated knee extension:
  programs: ["body sit; right_leg raise forward straight repeated"]
  aliases: ["long arc quad", "leg extension"]
  texts: ["Sitting, straighten the right knee until the leg is level, then lower it, repeatedly.", "The right shin swings up to horizontal from a chair.", "Sit back and kick your right foot out slowly; hold and repeat."]
seated marching:
  programs: ["body sit; legs lift alternating repeated"]
  aliases: ["chair march", "seated knee lifts"]
  texts: ["While seated, raise the knees one after the other.", "The thighs lift alternately off the seat.", "March without leaving your chair."]
ankle pumps:
  programs: ["body sit; legs tap small repeated"]
  aliases: ["toe taps", "foot pumps"]
  texts: ["Seated, both feet flex up and down in small repeated movements.", "The toes lift and drop again and again while sitting.", "Pump your feet to keep the blood moving."]
ankle circles:
  programs: ["body sit; right_leg circle small repeated"]
  aliases: ["foot rotations", "ankle rolls"]
  texts: ["Sitting, draw small loops with the right foot.", "The right ankle revolves repeatedly in a seated posture.", "From your chair, circle your right toes."]
leg swings:
  programs: ["right_leg swing back_and_forth repeated"]
  aliases: ["pendulum leg", "dynamic hamstring warm-up"]
  texts: ["The right leg swings forward and backward from the hip, over and over.", "Standing on the left, the person lets the right foot pendulum to and fro.", "Loosen your right hip with front-to-back swings."]
lateral leg swings:
  programs: ["leg swing side_to_side repeated"]
  aliases: ["cross-body leg swing", "adductor swings"]
  texts: ["One leg sweeps out sideways and back across the other, repeatedly.", "A foot pendulums left and right before the body.", "Face the wall and swing your leg like a clock."]
quadriceps stretch:
  programs: ["right_leg curl; right_arm hold foot behind"]
  aliases: ["thigh stretch", "flamingo stretch"]
  texts: ["Fold the right heel to the buttock and hold the foot with the right hand.", "The right hand grips the right ankle behind the body.", "Stand tall and pull your right foot to your bottom."]
calf stretch:
  programs: ["right_leg lunge backward; arms hold front chest_high; trunk lean forward"]
  aliases: ["wall stretch", "runner's stretch"]
  texts: ["The right leg is set far behind while the trunk leans on both hands ahead.", "Inclined forward with arms at chest level, the person extends the right leg rearward.", "Push the wall and press your right heel down behind you."]
single leg balance:
  programs: ["right_leg lift; arms hold side chest_high"]
  aliases: ["stand on one leg", "stork stand"]
  texts: ["Keep the right knee raised while both arms are held out sideways.", "With the right foot off the floor, the spread arms steady the body.", "Balance on your left foot, arms wide."]
heel-to-toe walk:
  programs: ["body walk forward small slow; arms hold side chest_high"]
  aliases: ["tandem gait", "tightrope walk"]
  texts: ["Take slow short steps along a line with both arms out to the sides.", "The arms stay spread as the feet inch ahead.", "Pretend that you are on a balance beam."]
repeated chair stands:
  programs: ["body stand_up; arms hold other_shoulder > body sit_down; arms hold other_shoulder"]
  aliases: ["sit to stand exercise", "chair rise test"]
  texts: ["With hands on opposite shoulders, rise from the seat, then lower back onto it.", "Arms crossed on the chest, the person stands up and sits again.", "Up from the chair and down without using your hands."]
mini squats:
  programs: ["body squat small slow repeated"]
  aliases: ["partial knee bends", "quarter squats"]
  texts: ["Bend the knees slightly and straighten, slowly and repeatedly.", "Shallow, controlled dips of the hips.", "Hold the worktop and bend just a little."]
deep breathing with arms:
  programs: ["arms swing outward up overhead slow > arms swing down side slow"]
  aliases: ["breathing exercise", "inhale and reach"]
  texts: ["Float both arms out and up overhead, then let them sink slowly by the sides.", "The hands rise wide to the top and descend gradually.", "Breathe in as the arms go up, and out as they come down."]
