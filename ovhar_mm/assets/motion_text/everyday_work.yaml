# Everyday office and manual work as atomic motions. Model-labelled.
type on a keyboard:
  programs: ["body sit; arms fiddle front waist_high"]
  aliases: ["typing", "computer work", "use a laptop"]
  texts: ["Seated, both forearms lie level ahead while the fingers move.", "Fine two-handed activity at desk height, sitting.", "Write an email at your desk."]
use a mouse:
  programs: ["body sit; right_arm wave front waist_high small repeated"]
  aliases: ["clicking", "browse on a computer"]
  texts: ["Sitting, the right hand shifts about slightly at desk level.", "Tiny slides of the right forearm ahead of a seated body.", "Move the pointer with your right hand."]
write by hand:
  programs: ["body sit; right_arm fiddle front waist_high; head tilt down"]
  aliases: ["handwriting", "take notes", "sign a form"]
  texts: ["Seated with the head bowed, the right hand makes fine movements at table level.", "The sitter looks down at small right-hand strokes.", "Fill in the form with the pen in your right hand."]
write on a board:
  programs: ["right_arm trace frontal front head_high small"]
  aliases: ["whiteboard writing", "chalk on a blackboard"]
  texts: ["The right hand draws small figures on a vertical plane at head level.", "Little marks are traced before the face by the raised right arm.", "Put the lesson on the board right-handed."]
erase a board:
  programs: ["arm wave side_to_side front head_high large repeated"]
  aliases: ["wipe a whiteboard", "rub out"]
  texts: ["One raised hand sweeps widely left and right in front.", "Big repeated lateral strokes at face level.", "Clean the blackboard."]
read a book:
  programs: ["body sit; arms hold front chest_high bent; head tilt down"]
  aliases: ["reading", "study a document"]
  texts: ["Seated, both bent arms hold still before the chest and the head is lowered.", "The sitter gazes down at two raised hands.", "Sit with a paperback."]
turn a page:
  programs: ["right_arm swing left front waist_high small"]
  aliases: ["leaf through", "flip pages"]
  texts: ["The right hand makes a little arc to the left at table level.", "A small leftward flip of the right forearm.", "Go to the next page with your right hand."]
make a phone call:
  programs: ["right_arm hold ear"]
  aliases: ["talk on the phone", "phoning"]
  texts: ["The right hand stays at the ear with the elbow folded.", "The person keeps the right palm beside the head.", "Chat with your mobile at your right ear."]
answer the phone:
  programs: ["arm reach front waist_high > arm reach ear"]
  aliases: ["pick up a call", "lift the receiver"]
  texts: ["One hand reaches ahead at waist level, then rises to the ear.", "From the desk, a hand is brought to the side of the head.", "It is ringing, so pick it up."]
send a text:
  programs: ["arms fiddle front chest_high joined; head tilt down"]
  aliases: ["texting", "play on a phone"]
  texts: ["Both hands are together before the chest with thumbs moving and the head down.", "The bowed head watches fine work of the joined hands.", "Tap out a message with both thumbs."]
use a tablet:
  programs: ["left_arm hold front chest_high; right_arm tap other_hand small repeated"]
  aliases: ["tap a screen", "scroll a phone"]
  texts: ["The left hand is held ahead of the chest while the right taps on it.", "Small repeated right-hand touches at a raised left palm.", "Hold the screen in your left and poke it with your right."]
walk while phoning:
  programs: ["body walk forward; arm hold ear"]
  aliases: ["walk and talk", "pace on a call"]
  texts: ["Step ahead while one hand stays at the ear.", "A forward gait with a hand kept beside the head.", "Take the call on your way."]
take a photograph:
  programs: ["arms hold front head_high bent"]
  aliases: ["use a camera", "look through binoculars"]
  texts: ["Both hands are held still before the eyes with elbows bent.", "The flexed arms keep the hands at face level ahead.", "Frame the shot and click."]
take a selfie:
  programs: ["right_arm hold front head_high straight; head tilt left small"]
  aliases: ["selfie", "film oneself"]
  texts: ["The straight right arm is held out at head level as the head tips slightly left.", "With a little leftward head tilt, the right hand stays far ahead of the face.", "Phone out in your right hand, and smile."]
stamp documents:
  programs: ["right_arm move down front waist_high fast repeated"]
  aliases: ["rubber stamp", "staple", "bang the table"]
  texts: ["The right hand comes sharply down to desk level, again and again.", "Repeated quick descents of the right fist in front.", "Stamp each form with your right hand."]
cut with scissors:
  programs: ["right_arm fiddle front waist_high; left_arm hold front waist_high"]
  aliases: ["snipping", "cut paper"]
  texts: ["The right fingers work ahead of the waist while the left hand stays still.", "Fine right-hand action beside a fixed left hand.", "Hold the sheet in your left and snip along the line."]
tear paper:
  programs: ["arms hold front chest_high joined > arms move outward chest_high fast"]
  aliases: ["rip up", "tear open"]
  texts: ["The hands start together before the chest, then jerk apart.", "A sudden separation of the two hands at chest level.", "Rip the letter in two."]
chin on hand:
  programs: ["body sit; trunk lean forward; arm hold face"]
  aliases: ["thinking pose", "bored at a desk"]
  texts: ["Seated and leaning forward, one hand supports the chin.", "The inclined sitter's face rests on a palm.", "Sit like the Thinker."]
sit with legs crossed:
  programs: ["body sit; right_leg cross"]
  aliases: ["cross the legs", "knee over knee"]
  texts: ["Seated, the right thigh lies over the left.", "The sitter's right leg is draped across the other.", "Sit and cross your right leg over."]
jiggle a leg:
  programs: ["body sit; right_leg tap small fast repeated"]
  aliases: ["bounce the knee", "nervous foot"]
  texts: ["While sitting, the right heel bobs rapidly.", "Tiny quick taps of the right foot from a chair.", "Your right leg jitters in the waiting room."]
swivel in a chair:
  programs: ["body sit; body turn"]
  aliases: ["spin on an office chair", "turn while seated"]
  texts: ["Remaining seated, rotate the whole body round.", "The sitter pivots about a vertical axis.", "Spin your desk chair."]
give a talk:
  programs: ["arms wave front chest_high alternating slow repeated; body stand"]
  aliases: ["gesticulate", "talking with hands", "presenting"]
  texts: ["Standing, the hands move loosely in turn before the chest.", "Relaxed alternating hand motions accompany an upright stance.", "Explain your idea to the room."]
drive a car:
  programs: ["body sit; arms hold front chest_high bent"]
  aliases: ["driving", "hold the wheel"]
  texts: ["Seated, both bent arms are held forward at chest level.", "The sitter's hands stay ahead of the shoulders.", "Cruise along with your hands at ten and two."]
turn a steering wheel:
  programs: ["arms circle frontal clockwise front chest_high"]
  aliases: ["steer right", "turn a valve wheel"]
  texts: ["Both hands travel clockwise round an upright circle before the chest.", "The two arms rotate a vertical ring to the right.", "Steer round a right-hand bend."]
change gear:
  programs: ["body sit; right_arm move forward side waist_high small"]
  aliases: ["shift gears", "push a lever"]
  texts: ["Seated, the right hand pushes a short way forward beside the hip.", "A small forward stroke at the sitter's right side.", "Put it into third with your right hand."]
fasten a seat belt:
  programs: ["body sit; right_arm reach other_shoulder > right_arm move down hip"]
  aliases: ["buckle up", "belt up"]
  texts: ["Seated, the right hand reaches to the left shoulder, then pulls down to the hip.", "A diagonal right-hand draw from the far shoulder to the pelvis, sitting.", "Pull the belt across with your right hand and click it in."]
press a pedal:
  programs: ["body sit; right_leg press small"]
  aliases: ["brake", "step on the accelerator"]
  texts: ["Sitting, the right leg pushes a little way out.", "A short extension of the sitter's right foot.", "Brake gently with your right foot."]
hammer a nail:
  programs: ["right_arm swing down front waist_high bent fast repeated; left_arm hold front waist_high"]
  aliases: ["hammering", "use a mallet"]
  texts: ["The bent right arm strikes down repeatedly while the left hand stays still ahead.", "Quick downward blows of the right forearm beside a fixed left hand.", "Hold the nail in your left and drive it in."]
saw wood:
  programs: ["right_arm wave back_and_forth waist_high large repeated; trunk lean forward"]
  aliases: ["sawing", "use a handsaw"]
  texts: ["Leaning forward, the right arm pumps in long strokes forward and back at waist level.", "The right elbow drives to and fro beside an inclined torso.", "Cut the plank with the saw in your right hand."]
drive a screw:
  programs: ["right_arm twist front chest_high repeated"]
  aliases: ["use a screwdriver", "tighten a screw"]
  texts: ["The right forearm rotates again and again ahead of the chest.", "Repeated wrist turns of the right hand at shoulder level.", "Tighten the hinge with your right hand."]
drill a wall:
  programs: ["arms move forward chest_high joined small slow"]
  aliases: ["use a power drill", "drilling"]
  texts: ["Both hands together press slowly a short way ahead at chest level.", "A gradual little forward push of the joined arms.", "Lean the drill into the wall."]
use a spanner:
  programs: ["arm swing backward waist_high small repeated"]
  aliases: ["ratchet", "tighten a bolt"]
  texts: ["One hand makes short repeated arcs toward the body at waist level.", "Little rearward tugs of an arm, over and over.", "Crank the nut tight."]
sand a board:
  programs: ["arm wave back_and_forth front waist_high fast repeated"]
  aliases: ["sanding", "filing"]
  texts: ["One hand rubs quickly forward and back at bench level.", "Rapid to-and-fro strokes before the waist.", "Smooth the wood with sandpaper."]
paint a wall:
  programs: ["right_arm wave up_down front chest_high large slow repeated"]
  aliases: ["use a roller", "painting"]
  texts: ["The right hand travels slowly up and down in long strokes ahead.", "Big unhurried vertical passes of the right arm.", "Roll the emulsion on with your right hand."]
paint a ceiling:
  programs: ["arms wave back_and_forth overhead repeated; head tilt up"]
  aliases: ["overhead rolling", "ceiling work"]
  texts: ["Looking up, both hands move forward and back above the head.", "Repeated overhead to-and-fro strokes with the face raised.", "Work the long roller over the ceiling."]
plaster:
  programs: ["arm swing outward up front chest_high slow repeated"]
  aliases: ["use a trowel", "skim a wall"]
  texts: ["One hand sweeps slowly up and outward in arcs ahead of the chest.", "Gradual rising fans of an arm are repeated.", "Spread the plaster smoothly."]
split logs:
  programs: ["arms reach overhead joined > arms swing down front low joined fast large; trunk bend forward"]
  aliases: ["chop wood", "swing an axe", "sledgehammer"]
  texts: ["Lift the joined hands overhead, then bring them down hard as the trunk bends.", "A huge two-handed arc falls from above the head to knee level.", "Bring the axe down on the log."]
turn a crank:
  programs: ["right_arm circle sagittal forward front waist_high repeated"]
  aliases: ["wind a handle", "reel in"]
  texts: ["The right hand revolves forward like a wheel at waist level.", "Repeated forward loops of the right forearm in the fore-aft plane.", "Wind the winch with your right hand."]
haul a rope:
  programs: ["arms move backward waist_high alternating repeated; trunk lean backward"]
  aliases: ["tug of war", "pull a line"]
  texts: ["Leaning back, the hands pull to the waist one after the other.", "Hand-over-hand rearward draws with the torso tilted away.", "Heave the boat in."]
hoist a flag:
  programs: ["arms move down front head_high alternating repeated"]
  aliases: ["pull a pulley", "raise a sail"]
  texts: ["The hands take turns pulling down from above the face.", "Alternating downward draws in front at head level.", "Run the flag up the pole."]
lift a box:
  programs: ["body squat; arms reach floor > arms move up waist_high slow"]
  aliases: ["manual lifting", "pick up a crate"]
  texts: ["Squat and take both hands to the floor, then rise, bringing them slowly to the waist.", "From a deep knee bend, the arms come up from the ground to belt level.", "Lift with your legs, not your back."]
set a box down:
  programs: ["arms hold front waist_high > body squat; arms move down floor slow"]
  aliases: ["put down a load", "lower a crate"]
  texts: ["With both hands ahead at the waist, squat and lower them slowly to the floor.", "The knees bend as the arms descend carefully to the ground.", "Put the parcel down gently."]
carry a box:
  programs: ["body walk forward; arms hold front waist_high bent"]
  aliases: ["carrying a load", "carry a tray"]
  texts: ["Walk ahead with both forearms held level in front.", "A forward gait with the bent arms fixed before the belly.", "Take the carton to the van."]
carry on the shoulder:
  programs: ["body walk forward; right_arm hold own_shoulder"]
  aliases: ["shoulder a sack", "carry a plank"]
  texts: ["Step ahead while the right hand stays at the right shoulder.", "Walking with the right arm folded up.", "Take the sack on your right shoulder."]
stack overhead:
  programs: ["arms move up forward overhead slow"]
  aliases: ["stow luggage", "shelve a box"]
  texts: ["Both hands rise slowly up and ahead until they are above the head.", "A gradual two-armed lift to a high place in front.", "Put your case in the overhead locker."]
shift items sideways:
  programs: ["arms move left front waist_high; trunk twist left"]
  aliases: ["pass along a line", "move a parcel across"]
  texts: ["Both hands carry leftward at waist level as the trunk turns with them.", "The torso rotates left, taking the two arms across.", "Move the box from the belt to the pallet on your left."]
push a heavy load:
  programs: ["body walk forward slow; trunk lean forward large; arms hold front chest_high"]
  aliases: ["push a car", "sled push"]
  texts: ["Lean far forward with both hands ahead at the chest and step slowly.", "A steeply inclined, slow walk behind braced arms.", "Shove the broken-down car along."]
drag a heavy load:
  programs: ["body walk backward slow; arms hold front low straight; trunk lean backward"]
  aliases: ["pull furniture", "sled drag"]
  texts: ["Step slowly backward, leaning away, with both straight arms low in front.", "A rearward walk with the torso tilted back and hands trailing ahead.", "Haul the sofa across the room."]
wheel a suitcase:
  programs: ["body walk forward; right_arm hold behind low straight"]
  aliases: ["pull luggage", "tow a cart"]
  texts: ["Walk ahead with the straight right arm trailing low behind.", "The right hand stays back by the hip during a forward gait.", "Roll your case through the airport with your right hand."]
scan groceries:
  programs: ["arm move left front waist_high repeated"]
  aliases: ["checkout work", "swipe items"]
  texts: ["One hand passes leftward at counter level, over and over.", "Repeated level strokes to the left before the waist.", "Beep each item across the till."]
swipe a card:
  programs: ["right_arm move down front chest_high small fast"]
  aliases: ["card reader", "badge in"]
  texts: ["The right hand makes one short quick downward stroke ahead of the chest.", "A brisk little descent of the right hand in front.", "Run your pass through the slot with your right hand."]
assemble small parts:
  programs: ["arms fiddle front waist_high"]
  aliases: ["bench work", "tinkering", "repair a gadget"]
  texts: ["Both hands do fine work together in front at waist level.", "The fingers are busy over a bench while the arms barely move.", "Fit the little pieces together."]
work under a car:
  programs: ["body lie supine; arms fiddle front chest_high"]
  aliases: ["mechanic on a creeper", "fix a sink from below"]
  texts: ["Lying on the back, both hands work above the chest.", "Fine two-handed activity in a face-up position.", "Slide underneath and undo the sump plug."]
chest compressions:
  programs: ["body kneel; trunk lean forward; arms wave up_down front low joined straight fast repeated"]
  aliases: ["CPR", "resuscitation"]
  texts: ["Kneeling and leaning over, pump the joined straight arms down quickly and repeatedly.", "Fast low vertical thrusts on locked elbows, from the knees.", "Push hard and fast on the casualty's chest."]
use a jackhammer:
  programs: ["arms wave up_down front low small fast repeated; trunk lean forward"]
  aliases: ["pneumatic drill", "break concrete"]
  texts: ["Leaning forward, both hands vibrate vertically below the waist.", "Tiny rapid judders of the low arms.", "Hang on to the road drill."]
inspect underneath:
  programs: ["body crouch; head tilt right; trunk lean right"]
  aliases: ["look under a table", "peer below"]
  texts: ["Crouch and tip the trunk and head to the right.", "From a low squat, the upper body inclines rightward.", "Get down and peek under the desk, leaning right."]
