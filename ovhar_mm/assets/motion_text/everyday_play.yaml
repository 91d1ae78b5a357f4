# Everyday dance, yoga, play and mime as atomic motions. Model-labelled.
dance freely:
  programs: ["body bounce repeated; trunk sway side_to_side repeated; arms wave chest_high alternating repeated"]
  aliases: ["dancing", "groove", "boogie"]
  texts: ["The knees bounce and the trunk sways while the arms move in turn at chest level.", "Rhythmic dips and lateral rocking go with alternating arm motions.", "Let loose at a party."]
sway to music:
  programs: ["trunk sway side_to_side slow repeated"]
  aliases: ["slow dance", "rock gently"]
  texts: ["The torso rocks slowly left and right.", "Gentle repeated lateral shifts of the upper body.", "Move along to a ballad."]
festival arms:
  programs: ["arms wave side_to_side overhead joined slow repeated"]
  aliases: ["sway arms overhead", "tree in the wind"]
  texts: ["Both raised arms lean left and right together, slowly.", "Overhead, the hands drift from side to side in unison.", "Wave your lights during the encore."]
dance the twist:
  programs: ["trunk twist fast repeated; body bounce repeated; arms hold waist_high bent"]
  aliases: ["the twist", "sixties dance"]
  texts: ["The torso swivels quickly while the knees bounce and the elbows stay bent.", "Rapid rotations each way over springy legs, forearms at the waist.", "Twist like it is 1960."]
disco point:
  programs: ["right_arm reach side overhead straight > right_arm reach hip across"]
  aliases: ["night fever", "diagonal pointing"]
  texts: ["The straight right arm points high and out, then dives to the opposite hip.", "From an upper diagonal the right hand crosses to the far side of the pelvis.", "Do the disco finger with your right hand."]
raise the roof:
  programs: ["arms move up overhead small repeated"]
  aliases: ["push the ceiling", "pump it up"]
  texts: ["Both hands pulse upward above the head, over and over.", "Short repeated overhead presses.", "Push the ceiling to the beat."]
floss dance:
  programs: ["arms wave side_to_side low straight joined fast repeated; trunk sway side_to_side fast repeated"]
  aliases: ["flossing dance", "backpack kid"]
  texts: ["The straight arms swing quickly side to side together while the hips go the other way.", "Fast lateral hip sways oppose low parallel arm swings.", "Do the floss."]
chicken wings:
  programs: ["arms wave up_down side chest_high bent repeated"]
  aliases: ["chicken dance", "flap elbows"]
  texts: ["With arms folded, the elbows flap up and down at the sides.", "Bent arms beat repeatedly beside the chest.", "Cluck like a hen."]
flap like a bird:
  programs: ["arms wave up_down side straight large repeated"]
  aliases: ["pretend to fly", "wing beats"]
  texts: ["Both straight arms rise and fall widely at the sides.", "Big repeated vertical sweeps of the outstretched arms.", "Be an eagle."]
play aeroplanes:
  programs: ["body run forward; arms hold side chest_high straight"]
  aliases: ["run with arms out", "zoom about"]
  texts: ["Run ahead with both straight arms held out sideways.", "The arms stay spread during a forward run.", "Zoom round the garden like a plane."]
zombie walk:
  programs: ["body walk forward slow unsteady; arms hold front chest_high straight"]
  aliases: ["sleepwalking", "grope in the dark"]
  texts: ["Lurch slowly ahead with both arms stretched forward.", "An unsteady slow gait behind level, rigid arms.", "Shamble like the undead."]
headbang:
  programs: ["head nod large fast repeated; trunk lean forward"]
  aliases: ["rock out", "thrash the head"]
  texts: ["Leaning forward, throw the head down and up rapidly.", "Big fast nods from an inclined torso.", "Go wild at a metal gig."]
shimmy:
  programs: ["trunk twist small fast repeated"]
  aliases: ["shoulder shake", "wiggle"]
  texts: ["The shoulders rotate back and forth in tiny quick movements.", "A rapid small swivel of the upper body.", "Shake your shoulders like a samba dancer."]
hula hoop:
  programs: ["trunk circle fast repeated; arms hold side chest_high"]
  aliases: ["hooping", "belly dance circles"]
  texts: ["The hips circle quickly while both arms are held out.", "Fast pelvic loops under raised arms.", "Keep the hoop spinning round your waist."]
step touch:
  programs: ["legs step outward alternating repeated"]
  aliases: ["side step dance", "two-step"]
  texts: ["Each foot in turn steps out sideways and the other closes.", "Alternating lateral steps to a beat.", "Step, together, step, together."]
grapevine:
  programs: ["right_leg step outward > left_leg cross > right_leg step outward"]
  aliases: ["carioca", "crossover steps"]
  texts: ["Step out with the right foot, cross the left over, and step out right again.", "A left crossover comes between two rightward steps.", "Side, cross, side, travelling right."]
box step:
  programs: ["left_leg step forward > right_leg step outward > right_leg step backward"]
  aliases: ["waltz step", "ballroom basic"]
  texts: ["The left foot goes ahead, the right goes to the side, and then the right goes back.", "A forward left step is followed by lateral and rearward right steps.", "Waltz: left forward, right side, right back."]
cancan:
  programs: ["legs kick forward large alternating repeated"]
  aliases: ["high kicks", "chorus line"]
  texts: ["The legs kick high in front one after the other.", "Big alternating forward leg throws.", "Kick like a cabaret dancer."]
tap dance:
  programs: ["legs tap alternating fast repeated"]
  aliases: ["quick feet", "stamp both feet"]
  texts: ["The feet strike the floor rapidly in turn.", "Fast alternating foot beats.", "Rattle out a rhythm with your shoes."]
pirouette:
  programs: ["body turn fast; body tiptoe; arms hold front chest_high bent"]
  aliases: ["spin", "twirl"]
  texts: ["Up on the toes, rotate the whole body quickly with the arms rounded ahead.", "A fast revolution on tiptoe, bent arms before the chest.", "Spin like a ballerina."]
plie:
  programs: ["body squat slow; legs spread; arms hold side chest_high"]
  aliases: ["ballet knee bend", "grand plie"]
  texts: ["With feet apart and arms out, bend the knees slowly and rise.", "A gradual wide squat beneath spread arms.", "Second position: lower and lift gracefully."]
arabesque:
  programs: ["right_leg raise backward straight large; trunk lean forward; arms hold front chest_high straight"]
  aliases: ["warrior three", "scale balance"]
  texts: ["The straight right leg is high behind while the trunk tips and the arms reach ahead.", "Balanced on the left foot, the body stretches from hands to right heel.", "Make a long line with your right leg lifted behind you."]
curtsy:
  programs: ["right_leg step backward inward; body squat small; head tilt down"]
  aliases: ["curtsey", "reverence"]
  texts: ["The right foot steps behind the other as the knees dip and the head bows.", "A small bob with lowered chin and the right leg crossed to the rear.", "Greet the queen, right foot behind."]
limbo:
  programs: ["trunk bend backward; body walk forward slow"]
  aliases: ["limbo dance", "under the bar"]
  texts: ["Arch the trunk far back while stepping slowly ahead.", "A slow advance with the torso bent rearward.", "How low can you go?"]
tree pose:
  programs: ["right_leg raise outward bent; arms hold overhead joined"]
  aliases: ["vrksasana", "yoga tree"]
  texts: ["The bent right leg is turned out and lifted while the palms meet overhead.", "On the left foot, with right knee wide and joined hands high.", "Right sole on your thigh, and grow your branches."]
warrior one:
  programs: ["right_leg lunge forward; arms hold overhead straight"]
  aliases: ["high lunge", "crescent lunge"]
  texts: ["Lunge forward on the right leg with both straight arms overhead.", "The hands stay high above a deep right stride.", "Bend your right knee in front and reach for the sky."]
warrior two:
  programs: ["right_leg lunge outward; arms hold side chest_high straight; head turn right"]
  aliases: ["virabhadrasana two", "side warrior"]
  texts: ["The right leg lunges sideways, both arms are level and the head looks right.", "A wide stance with bent right knee, arms in a T and face turned rightward.", "Gaze over your right fingertips and sink into that knee."]
triangle pose:
  programs: ["legs spread; trunk bend right; right_arm hold foot; left_arm hold overhead straight"]
  aliases: ["trikonasana", "yoga triangle"]
  texts: ["With legs wide, bend right, the right hand at the ankle and the left pointing up.", "The torso tips rightward between a low right arm and a vertical left one.", "Right hand to your shin, left hand to the sky."]
chair pose:
  programs: ["body crouch; arms hold front overhead straight"]
  aliases: ["utkatasana", "fierce pose"]
  texts: ["Hold the knees bent with both straight arms raised ahead and up.", "A sustained squat beneath lifted arms.", "Sit back on nothing and reach high."]
downward dog:
  programs: ["trunk bend forward large; arms hold front floor straight; legs rest"]
  aliases: ["inverted V", "adho mukha"]
  texts: ["The trunk is folded far down with straight arms on the floor ahead and straight legs.", "Hips are highest, between extended arms and legs.", "Press into your hands and lift your tail."]
cobra:
  programs: ["body lie prone; trunk bend backward"]
  aliases: ["upward dog", "prone press-up"]
  texts: ["Lying face down, arch the chest up and back.", "The upper body curves away from the floor while the pelvis stays prone.", "Lift your heart like a snake."]
child's pose:
  programs: ["body kneel; trunk bend forward large; arms hold front floor straight"]
  aliases: ["balasana", "prostration"]
  texts: ["Kneel, fold the trunk fully and stretch both arms along the floor.", "The chest lies on the thighs with the hands far ahead on the ground.", "Sit on your heels and rest your forehead on the mat."]
cat and cow:
  programs: ["body kneel; trunk bend forward; head nod slow repeated"]
  aliases: ["cat camel", "spinal waves"]
  texts: ["On the knees with the trunk level, the head slowly lifts and drops.", "Gradual repeated nods on all fours.", "Round and hollow your back with your breath."]
seated forward fold:
  programs: ["body sit on_floor; trunk bend forward; arms reach foot"]
  aliases: ["sit and reach", "hamstring stretch on floor"]
  texts: ["Sitting on the floor, fold forward and take both hands to the feet.", "The torso lowers over the legs as the arms reach the toes.", "Legs long on the mat, grab your feet."]
boat pose:
  programs: ["body sit on_floor reclined; legs raise forward straight; arms hold front chest_high"]
  aliases: ["V sit", "navasana"]
  texts: ["Seated on the floor and tilted back, hold both legs up with the arms forward.", "Trunk and straight legs form a V.", "Balance on your sit bones."]
meditate:
  programs: ["body sit on_floor; legs cross; arms hold knee"]
  aliases: ["lotus pose", "meditation"]
  texts: ["Sit on the floor with crossed legs and hands on the knees.", "Motionless at ground level, shins folded and palms on the kneecaps.", "Settle on your cushion and breathe."]
sun salute:
  programs: ["arms swing up outward overhead slow > trunk bend forward large; arms reach floor"]
  aliases: ["swan dive", "half sun salutation"]
  texts: ["Sweep both arms slowly overhead, then fold down until the hands reach the floor.", "A wide rise of the arms precedes a full forward bend.", "Inhale up, exhale and dive to the mat."]
cloud hands:
  programs: ["arms circle frontal front chest_high alternating slow repeated; trunk twist slow repeated"]
  aliases: ["tai chi", "qigong"]
  texts: ["The hands circle slowly in turn before the chest while the waist rotates.", "Gradual alternating upright loops follow a gently turning torso.", "Wave your hands like clouds."]
strum a guitar:
  programs: ["left_arm hold side chest_high bent; right_arm wave up_down belly small repeated"]
  aliases: ["air guitar", "play guitar"]
  texts: ["The left hand is out at chest level while the right flicks up and down at the belly.", "Small right-hand strokes over the abdomen, bent left arm to the side.", "Left hand on the frets, strum with the right."]
play the violin:
  programs: ["left_arm hold front chest_high; right_arm wave side_to_side chest_high slow repeated; head tilt left"]
  aliases: ["fiddle playing", "bowing strings"]
  texts: ["With the head tipped left and the left arm out, the right hand glides to and fro sideways.", "Slow right-arm strokes cross a raised left arm, neck inclined leftward.", "Tuck it under your chin and draw the bow."]
play the piano:
  programs: ["body sit; arms tap front waist_high small alternating repeated"]
  aliases: ["keyboard playing", "piano practice"]
  texts: ["Seated, the hands tap lightly in turn at waist level.", "Small alternating touches ahead of a sitter.", "Practise your scales."]
play the drums:
  programs: ["arms swing down front waist_high alternating fast repeated"]
  aliases: ["drumming", "air drums"]
  texts: ["The forearms strike down in quick alternation at waist level.", "Rapid left and right downward beats in front.", "Give me a drum roll."]
play the flute:
  programs: ["arms fiddle mouth side"]
  aliases: ["blow a recorder", "play a wind instrument"]
  texts: ["Both hands are raised beside the mouth with fingers moving.", "Fine finger work at lip level, off to one side.", "Play a tune on the flute."]
conduct an orchestra:
  programs: ["right_arm trace cornered front chest_high repeated"]
  aliases: ["beat time", "wave a baton"]
  texts: ["The right hand repeats an angular figure before the chest.", "Down, across and up strokes of the right arm recur.", "Beat three-four time with your right hand."]
juggle:
  programs: ["arms circle frontal front waist_high alternating small repeated; head tilt up small"]
  aliases: ["juggling", "toss balls"]
  texts: ["The hands make small alternating loops at the waist while the gaze is raised.", "Little upright circles in turn, chin slightly up.", "Keep three balls in the air."]
twirl a lasso:
  programs: ["right_arm circle horizontal overhead repeated"]
  aliases: ["helicopter arm", "swing a towel overhead"]
  texts: ["The right hand makes flat circles above the head.", "Repeated level loops of the raised right arm.", "Swing the rope like a cowboy with your right hand."]
wave a flag:
  programs: ["arms trace figure_eight overhead joined large repeated"]
  aliases: ["flag waving", "twirl a staff"]
  texts: ["The joined hands sweep big figures of eight above the head.", "Large double loops are repeated overhead by both arms together.", "Fly your team's colours."]
peekaboo:
  programs: ["arms hold face > arms move outward head_high fast"]
  aliases: ["hide the face", "boo"]
  texts: ["Both hands cover the face, then spring apart.", "From the eyes the palms open quickly to the sides.", "Hide from the baby and pop out."]
pat-a-cake:
  programs: ["arms tap other_hand chest_high > arms move forward chest_high"]
  aliases: ["clapping game", "double high five"]
  texts: ["Clap before the chest, then push both palms ahead.", "The hands meet and then extend forward.", "Clap, then slap your partner's hands."]
hopscotch:
  programs: ["body hop forward repeated > body jump forward; legs spread"]
  aliases: ["hopping game", "playground squares"]
  texts: ["Hop ahead on one foot several times, then land with both feet apart.", "Single-leg bounds end in a straddled jump.", "Hop through the chalk squares."]
frog jump:
  programs: ["body crouch > body jump forward"]
  aliases: ["leapfrog", "bunny hop"]
  texts: ["From a deep crouch, spring ahead off both feet.", "A low squat launches a forward leap.", "Jump like a frog."]
ride a swing:
  programs: ["body sit; legs swing back_and_forth repeated; arms hold side chest_high; trunk sway back_and_forth repeated"]
  aliases: ["playground swing", "swinging"]
  texts: ["Seated with hands up at the sides, the legs and trunk rock forward and back.", "The sitter pumps both legs while the torso sways.", "Hold the chains and go higher."]
ride a scooter:
  programs: ["right_leg swing back_and_forth repeated; arms hold front waist_high"]
  aliases: ["kick scooter", "push a skateboard"]
  texts: ["The right leg swings to and fro while both hands stay ahead at the waist.", "Repeated right-foot pushes under steady arms.", "Hold the bar and scoot with your right foot."]
flex the biceps:
  programs: ["arms hold side head_high bent; legs spread"]
  aliases: ["strongman pose", "show muscles"]
  texts: ["With feet apart, both bent arms are held out with fists by the head.", "A wide stance with the elbows flexed at shoulder level.", "Show off your muscles."]
beat the chest:
  programs: ["arms tap chest alternating fast repeated"]
  aliases: ["gorilla", "Tarzan"]
  texts: ["The fists strike the chest rapidly in turn.", "Quick alternating thumps on the breastbone.", "Be King Kong."]
heads shoulders knees:
  programs: ["arms tap head_top > arms tap own_shoulder > arms tap knee; trunk bend forward"]
  aliases: ["action song", "touch head then shoulders then knees"]
  texts: ["Both hands touch the head, then the shoulders, then the knees with a bend.", "The palms work down from crown to shoulders to kneecaps.", "Do the nursery rhyme actions."]
dab:
  programs: ["left_arm reach side overhead straight; right_arm reach face bent; head tilt down"]
  aliases: ["dabbing", "dab pose"]
  texts: ["The left arm shoots up and out as the face drops into the bent right arm.", "Head lowered to the right elbow, left arm on a high diagonal.", "Hit the dab to your left."]
