# English. docs/languages.md explains the notation; the comments here explain each entry.

# Lower-case stems, one of which is in every sentence that we take. Keep them few and rare.
keywords: >-
  alar, alam, alram, alrm, wake, waking, woken, remind, snooz, notify me, call me at, note,
  remember, alert, get up, getting up, me up, m up, be up, me forget, i miss, when it, write down,
  jot down, devkit, dev kit, dev-kit, open home, openhome, cpu, processor, me sleep, buzz me,
  ping me, out of bed, undo, that back, scratch that
# Whether 3/4 is the third of April.
day_first: false
# Whether a verb can close the sentence, after the user's own words.
verb_final: false
# Whether a bare 12 is always noon, as where the 24-hour clock is the habit.
twelve_is_noon: false
# The first hour that "at night" puts before midnight: with 17, "5 tonight" is 17:00.
night_from: 17
# A regular expression for the name of somebody's room, with the first name as its group.
room_of: ([A-Z]\w+?)(?:['’]s?|s) (?i:\w*room)
# What makes an ordinal of digits. A full stop counts too, if listed.
ordinal_suffixes: st, nd, rd, th
# An unknown word that ends in one of these is split before it. "half acht" splits "halfacht" alone.
compound_endings: ""
# Words that are still recognised with letters doubled or swapped.
misspelt: >-
  alarm, alarms, tomorrow, tonight, morning, evening, minutes, monday, tuesday, wednesday, thursday,
  friday, saturday, sunday, cancel, reminder, snooze
# Letters that people also type another way.
spellings: {}
# Top-level settings that differ by region.
regions:
  AU: &day_first {day_first: true}
  GB: *day_first
  IE: *day_first
  IN: *day_first
  NZ: *day_first
  ZA: *day_first

# Pieces for use in patterns as <name>.
macros:
  oclock: o'clock, oclock, o'clock sharp
  minutes: minute, minutes, min, mins
  me: me, us
  through: to, through, thru, till, til, until
  other_kind: >-
    security, burglar, burglary, intruder, intrusion, smoke, fire, car, house, home, door, window,
    garage, gas, co, co2, monoxide, flood, leak, water, panic, motion, perimeter, theft, pool,
    freezer, fridge, bike, false, siren, heat, tamper, shed, backdoor, tornado, baby, weather,
    storm, hurricane, earthquake, tsunami, price
  thing: >-
    system, systems, panel, code, sensor, sensors, siren, keypad, company, lamp, light, lights, plug,
    switch, radio, battery, mode, scene, script, automation, volume, sound effect
  person: >-
    wife, husband, mom, mum, dad, mother, father, son, daughter, kids, sister, brother, friend, boss,
    boyfriend, girlfriend, partner, roommate, family
  list: (shopping|grocery|groceries|to do|todo|task|wish|packing|chores) list[s]
  note: "[new|quick|short|little] note"
  take: make, take, add, create, write, leave, save, start, record, jot down, write down, take down

# Single words, or runs of words, that fill a {placeholder}.
placeholders:
  # Number words come from Unicode's rules; these two entries add to them.
  cardinal: {40: fourty}
  ordinal: {}
  weekday:
    1: monday, mondays, mon
    2: tuesday, tuesdays, tue, tues
    3: wednesday, wednesdays, weds, wensday
    4: thursday, thursdays, thu, thur, thurs
    5: friday, fridays, fri
    6: saturday, saturdays
    7: sunday, sundays
  month:
    1: january, jan
    2: february, feb
    3: march, mar
    4: april, apr
    5: may
    6: june, jun
    7: july, jul
    8: august, aug
    9: september, sep, sept
    10: october, oct
    11: november, nov
    12: december, dec
  # In seconds. A month must be 2629746 and a year 31556952.
  unit:
    1: second, seconds, sec, secs
    60: minute, minutes, min, mins
    3600: hour, hours, hr, hrs, h
    86400: day, days
    604800: week, weeks
    1209600: fortnight
    2629746: month, months
    31556952: year, years
  # Other units, which claim the number before them. The key means nothing.
  measure:
    1: >-
      metre[s], meter[s], kilometre[s], kilometer[s], km, miles, litres, liters, ml, grams, mg,
      kilos, kg, pounds, dollars, euros, percent, degrees
  named_hour: {12: "noon, midday", 24: midnight}
  # Minutes before the hour in "ten to seven", which a change reads as "from 10 to 7" instead.
  round: {5: "5, five", 10: "10, ten", 20: "20, twenty", 25: "25, twenty five"}

time:
  # A time of day, under the minutes to add. {m} and {mm} add too; {less} and {round} subtract.
  clock:
    0: >-
      ({h}|{time}) <oclock>, {h} {mm}, {h} (oh|o|zero) {m}, {m} [<minutes>] past ({h}|{named_hour}),
      {round} (to|till|til) ({h}|{named_hour}), {less} <minutes> (to|till|til) ({h}|{named_hour}),
      {compact} (hours|hrs), {time} (hrs|h), [oh|zero] {h} hundred [hours],
      [oh|zero] {h} hundred [and] {m}, (oh|zero) {h} {mm},
      (12|twelve|12:00) [<oclock>] [at] {named_hour}, {m} [<minutes>] after ({h}|{named_hour})
    1: "{h} (oh|o|zero) one, (a|one) minute past {h}"
    15: "[a] quarter (past|after) ({h}|{named_hour})"
    30: half past ({h}|{named_hour}), half {h}
    -15: "[a] quarter (to|till|til|of|before) ({h}|{named_hour})"
  half: {am: "am, a.m.", pm: "pm, p.m."}
  # A `clock` that is on the 24-hour clock, whatever its hour.
  exact: (oh|zero) {h} hundred [hours], (oh|zero) {h} hundred [and] {m}
  # Counts only when written against the number, as in 6p.
  joined_half: {am: a, pm: p}
  part:
    morning: >-
      [in the|this|tomorrow early] morning, every other morning, mornings, in the (am|a.m.),
      next morning, in morning, [in the] morn, tomorrow (am|a.m.)
    noon: lunchtime, lunch time
    afternoon: "[in the|this] afternoon, afternoons, in the (pm|p.m.), tomorrow (pm|p.m.)"
    evening: "[in the|this] evening, evenings, eve, every other evening"
    night: "[at|in the] night, nights, tonight, tonite, nightly, every other night"
  # Days from today.
  day:
    -1: yesterday, last night
    0: today, todays, tonight, tonite, tonights, this (morning|afternoon|evening)
    1: >-
      tomorrow, tomorrows, tmrw, tmr, tomorow, next morning, tomorrow early morning,
      tomorrow (am|a.m.|pm|p.m.), tmw, tmrow, tomm, tomoro, 2morrow
    2: "[the] day after tomorrow"
  # A word that is "tomorrow" alone and "morning" after a day.
  tomorrow_or_morning: ""
  # More ways to name a weekday, beside the {weekday} words.
  weekday: {3: wed, 6: sat, 7: sun}
  # Time words that are more often ordinary words inside a message.
  weak: wed, sat, sun, lunchtime, lunch time, m f, for the week, eve
  # A run of weekdays.
  weekdays: "[from] {weekday} <through> {weekday2}, between {weekday} and {weekday2}"
  # A set of weekdays, with Monday as 1.
  days:
    12345: >-
      weekday[s], [all] week day[s], weeknight[s], (work|working|school|business) day[s],
      workday[s], during the [work] week, m f, work week, workweek, weekdaily,
      (school|work|week) (night|morning)[s]
    67: weekend[s], week end[s], sat [and] sun
    1234567: (all|whole|entire) week, (7|seven) days a week, all days, every day of the week
    135: mwf
  # {d} is a day as a cardinal or ordinal, {nth} only an ordinal.
  date: >-
    {month} [the] {d} [{year}], [the] {d} of {month} [{year}], [the] {nth} {month} [{year}],
    {d} {month} [{year}], the {nth}, the {nth} of (the|this) month
  # An ordinal that may pick an alarm from a list instead.
  position: the {nth}
  span:
    week: this week, [the] rest of (the|this) week, for the [whole|entire] week, the coming week
    next_week: next week, next weeks
    weekend: this [coming] weekend
    next_weekend: next weekend
    month: >-
      this month, [the] rest of (the|this) month, {month} [month],
      [the] month of {month}
    next_month: next month
  # A length of time: ({n} + this number) {unit}s, plus {m} minutes. With no {unit}, minutes.
  duration:
    0: "{n} [more|extra] {unit}"
    1: (a|an|another|one more) {unit}
    0.25: "[a] quarter [of an] {unit}"
    0.5: >-
      [a] half [a|an] {unit}, 1/2 [a|an] {unit}, {n} and a half {unit}, {n} {unit} and a half
    0.75: three quarters of an {unit}
    1.5: (a|an) {unit} and a half
    2: a couple [of] [more] {unit}
  # A repeat, in seconds.
  interval:
    3600: hourly, once an hour, every hour on the hour
    7200: every (other|second) hour
    86400: >-
      daily, everyday, nightly, once a day, mornings, evenings, nights, every single day,
      every day (after that|thereafter)
    172800: every (other|second) (day|morning|evening|night)
    604800: weekly, once a week
    1209600: every (other|second) week, every other, biweekly, fortnightly, once a fortnight
    2629746: monthly, once a month, of (every|each) month
  # Makes the weekdays repeat, or with none the whole week.
  repeating: >-
    recurring, recurrent, reoccurring, repeating, repeated, repeat, repeats, recur, reoccur,
    mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays, reoccuring, recuring
  # Repeats that an alarm cannot have.
  unsupported: >-
    every third, alternate, alternating, yearly, annually, twice a (day|week),
    {n} times a (day|week), every {nth} {weekday}, [the] last day of, {n} days (a|per) week,
    snooze [it] every, [the] ({nth}|last) {weekday} (of|in)
  # Another time zone. We ask for the time at home.
  zone: >-
    (eastern|central|mountain|pacific|atlantic) [standard|daylight] time, standard time, (new york |
    los angeles | chicago | toronto | sydney | dubai | bangkok | berlin | madrid | amsterdam | paris
    | london | rome | tokyo | beijing | hong kong | singapore | delhi | moscow | denver | seattle |
    california | hawaii | alaska | east coast | west coast | uk | us | british | german | french |
    spanish | italian | european | central european | india | indian | china | japan | australian)
    time, time zone, timezone, eastern, pacific, est, cst, pst, mst, edt, cdt, mdt, pdt, bst, cet,
    cest, gmt, utc
  # Time words that we cannot turn into a time, so we ask.
  vague: >-
    sunrise, sunset, dawn, dusk, daybreak, christmas, easter, thanksgiving, halloween,
    (new year|valentine|mother|father)('s|s) (day|eve), (next|following) day, day before, day after,
    half, quarter, hundred, thousand, <oclock>, a few {unit}, same time, holidays,
    on (my|his|her|our|their) (birthday|anniversary|day off), [the] day of,
    (labor|labour|memorial|independence|veterans|presidents|boxing|election|groundhog|columbus|mlk|pay) day,
    payday, [the] end of the (week|month|year)
  # Small words around times.
  at: when (it is|it's|its|it gets to), at, @, around, about, approximately, exactly, roughly
  for: for
  to: to, into, (name|label|title) to
  by: by, no later than
  # Ties a noun to its name or time, where these follow it: "alarme de 7 heures", "alarma del trabajo".
  of: ""
  in: in, within, after, in about, in just, in another
  on_day: on, this, coming, this coming, upcoming
  from: from, starting, starting (on|from), beginning, as of, starting in, beginning (on|in)
  # A `from` after which a day is the first of many.
  starting: from, starting, starting (on|from|in), beginning, beginning (on|in), as of
  until: until, till, til, untill, through, thru, up to, ending
  # An `until` that includes its day.
  through: through, thru
  lasting: during, throughout
  this: this, this coming
  every: every, each
  next: next, upcoming, following, earliest, soonest
  before: before, prior to, ahead of, between
  after: after
  earlier: earlier, sooner, early
  later: later
  from_now: from (now|today), time, 's time, from right now
  apart: apart, interval, intervals
  except: except, excluding, but not, but, apart from, other than, besides
  and: and, &, or, plus
  or: or
  # After a number, makes it a count.
  times: times, more times
  possessive: "'s"

cues:
  # What the sentence is about.
  alarm: >-
    alarm, alam, alrm, alarn, alarm clock, alarmclock, wake up (call|alarm|alert|time),
    wakeup [call|alarm|time], (a second|one|one more) alarm, reminder alarm, alarm reminder,
    get up alarm, alarm timer, make (that|this) alarm, alarm list, fix (my|the) alarm to,
    disarm (the|my) alarm clock, (reset|re set) [the|my] alarm (for|at), (play|send) an alarm,
    (get|tell) alarm, make (that|this) alarm (stop|be quiet|quiet|shut up), alarm out
  alarms: >-
    alarms, alarm clocks, (wake up|wakeup) (calls|alarms), alarm times,
    (tell|get|name my|name the) alarms
  reminder: >-
    reminder, (a second|one) reminder, send a reminder, play [back] my [last|next] reminder,
    reminder out
  reminders: reminders, reminder[s] list, play [back] my reminders
  wake: >-
    (wake|awake|awaken|waken) <me> [up], wake up me [up], get <me> up, waking <me> [up],
    (be|get|being|getting) woken [up], (be|get) awakened, make me wake up,
    (make sure|ensure) [that] (i'm|im|i am) (up|awake), let <me> sleep [in] (until|till|til),
    (don't|dont|do not) let <me> sleep (past|after), help <me> (wake|get) up, let <me> sleep in,
    (make sure|ensure) [that] (i'm|im|i am) out of bed, get <me> out of bed
  remind: >-
    remind <me>, reminding <me>, remind, reminder me, be reminded,
    (don't|dont|do not) let me forget, remember to, help me remember, need reminding,
    being reminded, i reminded
  # Ours only with a time and a wish.
  rise: wake up, wake, get up, be up, waking up, getting up, be awake, (get|be) out of bed
  # Ours only with a time of day.
  alert: >-
    (alert|notify|call) <me>, [set] [an] alert, (tell me|let me know) when (it is|it's|its),
    buzz <me>, ping <me>
  # An `alarm` whose plural is the same word, and the determiners that show it is one.
  same_in_plural: ""
  plural: ""
  # After "remind me", asks for a fact rather than a reminder.
  recall: what, what's, whats, how, who, where, which, why, how many, how much
  # Nouns that make a bare hour a.m.
  waking: wake up (call|alarm|alert|time), wakeup [call|alarm|time], get up alarm
  # Nouns that could be the security panel, and words that show they are not.
  may_be_security: alarm
  clock_word: what time, when, when's
  # Never ours, unless inside the user's own text.
  foreign: >-
    <other_kind> alarm[s], alarm[s] [clock] <thing>, arm, armed, arming, disarm, disarmed,
    disarming, (away|home|night|vacation|stay|guest) mode, to (away|stay), alarm to (home|night),
    triggered, [to|on|from|off] [my|the|our] <list>, to (my|the|our) list, wake on lan, wake word,
    wake [up] [the|my] (pc|computer|laptop|tv|server|screen|display|xbox|nas),
    turn (up|down) (the|my) alarm, alarm (down|louder|quieter), timer alarm,
    alarm (on|for) (the|my) (timer|car|door), (it|he|she|they|sun|sun will) (be|get|wake) up,
    remember this (song|track|place|location|spot|station), put on wake me up,
    <other_kind> alert[s], get up to {n}, reminder (text|message|email),
    (repeat|skip to|song|track|hear) (wake me up|remind me), alarm mean, (alarm|wake up) playlist
  # Not ours when it comes before the word that would make it ours.
  other_domain: >-
    play, playing, listen, sing, song, songs, lyrics, movie, album, podcast, buy, order, purchase,
    shop, text, email, e mail, tweet, post, message, search (for a|the web), google for, define,
    definition, meaning, translate, spell, who, why, how (to|do i|do you|does|can i), timer, timers,
    price, cost, best, recipe, news, weather, navigate, directions, how much (is|does|are),
    what (is|'s) (a|an), remember (when|how|what|me|who), (do|did) you remember, tell,
    tell my <person>, ask, reply, respond, and remind (him|her|them), send,
    to remind (him|her|them), let <person> know, let my <person> know, whatsapp

  # Home Assistant's own, whatever the verb.
  timer: timer, timers
  # Where something other than a note can be added.
  other_list: (to|on|in) [my|the|our] (<list>|calendar|playlist)

  # Verbs.
  set: >-
    set, set up, setup, setting, create, make, schedule, put, put in, place, start, program, fix,
    arrange, book, sound, ring, set [an] alert, (reset|re set) [the|my] alarm (for|at),
    (play|send) an alarm, send a reminder
  add: add, include
  want: >-
    need, needs, needed, want, wanna, would like, 'd like, have to, has to, must, gotta, got to,
    i've to, i will, i'll, no need, required, necessary, should, send me, give me, get me, require,
    ensure, make sure, be sure, needing
  new: new, another, additional
  "on": >-
    (turn|switch|put) on, enable, activate
  resume: back on, re enable, reenable, reactivate, resume, unpause, restore, on again
  "off": >-
    off, (turn|switch|shut) (off|of), disable, disabled, deactivate, deactivated, shut down,
    put off, unset, prevent, from (ringing|going off|sounding)
  stop: >-
    stop, stopped, dismiss, silence, silenced, halt, quiet, shut up, enough, end, quit, mute, kill,
    hush, shush, shut, close, cease, terminate, stop ringing, cut, acknowledge, knock it off,
    silent, shh, shhh, finish, go away, be gone, that's enough, disarm (the|my) alarm clock,
    quieten, shut the (hell|heck|fuck) up, make (that|this) alarm (stop|be quiet|quiet|shut up)
  cancel: cancel, cancelled, canceled, abort, call off, nevermind, never mind
  delete: >-
    delete, deleted, remove, removed, erase, clear, clear out, get rid of, rid, eliminate, forget,
    forget about, discard, drop, scrap, trash, wipe, ditch, lose, take (off|away|out|down), undo,
    scratch, nix, throw (out|away), do away with, dump, destroy, withdraw, revoke, strike,
    cross (off|out), purge, unschedule, discontinue, disconnect, abolish, deselect, mark, delet,
    remov, get rid off, canel, cancell, disregard, empty, complete, can go, check off,
    (alarm|reminder) out
  skip: skip, skipping, suspend, ignore, bypass, omit, let <me> sleep in
  unskip: unskip, un skip, (undo|cancel|remove) the skip, stop skipping, (don't|dont|do not) skip
  pause: pause, hold, on hold, on pause
  snooze: >-
    snooze, snoozed, snoozing, snooze button, snooze [it] every,
    snooze (mode|option|function|feature|twice), how much snooze time
  change: >-
    change, changed, move, moved, reschedule, adjust, modify, edit, update, alter, shift, switch,
    swap, replace, correct, amend, revise, reset, re set, make (that|this) alarm,
    fix (my|the) alarm to, redo, meant
  postpone: >-
    postpone, delay, push, push back, (move|set) back, extend, defer, increase, prolong, bump
  advance: advance, (bring|move|pull) forward, shorten, reduce, decrease, subtract, bring, move up
  # Makes a change by a length of time go to earlier.
  sooner: up, forward
  back: back
  # After "my alarm", asks to make it repeat.
  recurring: recurring, repeating, recur, daily, weekly
  rename: rename, relabel, (name|label|title) to, change the (name|label) (of|on)
  repeat: repeat
  # What an alarm does. Keeps "go off" from meaning "off".
  rings: >-
    (go|goes|going|went|sets|be) off, rings, ringing, sounds, sounding, ring, sound, beep, buzz,
    (start|begin) at, set off
  # Questions.
  ask: >-
    what, whats, what's, which, when, when's, whens, where, what time[s], show, show me, list,
    display, view, see, check, read, read out, read back, tell me, let me know, know, confirm,
    verify, review, report, open, find, look up, look at, pull up, bring up, status, settings,
    do (i|you|we) [still|currently|already] have, have (i|you|we), did (i|you|we), is there,
    are there, if there, whether, do i need, give me (a list|the list|all|my|the), provide, hear,
    remaining, go over, info, information, details, summary, recite, state, say, inform, update me,
    describe, explain, name all, (do|have) any, notify me (of|about), brief me, wonder, wondering,
    checking, mention, enumerate, access, go through, run through, listing, how often,
    (ask|asked|tell|told) you to, (can't|cant|don't|dont|do not) remember (if|whether),
    who (is|'s) (on|in), search, tell (us|about|all|my|the|what|which|if|when|how),
    (get|tell) alarm, (tell|get|name my|name the) alarms, play [back] my [last|next] reminder,
    play [back] my reminders, check on, look for, fetch, retrieve, locate,
    why (did|didn't|didnt|isn't|is), (don't|dont) i, the time (of|for)
  count: how many, number of, count
  time_left: >-
    how long, how much [more] (time|longer), how much is left,
    how many [more] (minutes|hours|seconds), (time|minutes) (left|remaining), time is left,
    time (until|till|before), how soon, how much snooze time
  missed: miss, missed, (sleep|slept) through, what (did|have) i (miss|missed), did i miss anything
  # A whole question that needs no noun.
  what_missed: what (did|have) i (miss|missed), did i miss anything
  # Words that take on a cue's meaning only as the first or the last word.
  at_start:
    ask: is, are, did, was, were, does, has, will, any, will you be, am
    rename: name, label, call, title
    add_note: note
    cancel: no more
  at_end:
    "on": "on"
    "off": of
    delete: away
    instead: instead
  # An `ask` verb that an `at_end` particle turns into an order, as in German "sag ... ab".
  separable: ""
  # Only while an alarm rings.
  awake: >-
    (i'm|im|i am|we're|we are) [already] (up|awake|getting up), got it, that's enough, i heard you,
    alright already, [i'm|all] done, i woke up, i hear you
  doze: >-
    not yet, not now, let me sleep, for a (bit|while), a (bit|little) (longer|more),
    more (time|sleep), in a (bit|while), a (bit|little) later, [go back to] sleep, hold (on|off),
    (a few|few|some) more <minutes>, not ready to (wake|get) up,
    (don't|dont|do not) (want to|wanna) (wake|get) up [yet], put it off
  more: more, another, extra, longer, "{n} more {unit}", let <me> sleep in
  again: again, try again, come back

  # Choosing.
  all: all, every, both, everything, any, all of (them|those|these), each
  last: last, latest, previous, most recent, newest, recent
  only: only, just, once, this (once|time), one time
  instead: instead of, rather than, in place of
  one: one, ones
  not: >-
    not, don't, dont, do not, never, no longer, no need, won't, wont, shouldn't, doesn't, does not
  none: no, no more
  article: a, an, some
  definite: the, this, that, these, those, current, existing, the {nth}
  mine: my, our
  in_place: in, on, for, at
  here: here, in here
  everywhere: >-
    everywhere, (all|every) [the|of the] (room|speaker)[s], (the|this|our) (whole|entire) house
  # The same, but only after `rouse` or with `all`: "wake everybody", "all alarms in the house".
  household: everybody, everyone, in the house
  # Waking or reminding somebody whose name follows.
  rouse: wake, wake up, remind
  # What introduces the user's own text.
  about: to, about, of, regarding
  that: that, saying, that says
  named: >-
    named, called, labelled, labeled, titled, entitled, (name|call|label|title) it [as],
    with the (name|label|title)
  as: as
  # Makes the alarm the mere occasion for something else.
  condition: when, when (i|we), whenever, if, as soon as
  # An aside that is no name.
  because: because, so, so that, since, cause, cuz
  clause: so, because, but, then, and
  polite: >-
    please, pls, plz, kindly, thanks, thank you, hey, hi, hello, ok, okay, alright,
    (can|could|would|will) you, is it possible [for you] to, would you mind, go ahead and, for me,
    (don't|dont|do not) forget to, i (need|want) you to, alexa, siri, google, jarvis, nabu,
    assistant, um, uh, well, actually, just, why (don't|dont) you,
    is there (a|any) way [you can|to], do you mind, may i, (can|could) i, how about, what about,
    [i was|i'm] wondering if you (could|can|would), do you think you (could|can), hmm, hm, er, erm
  # Words that mean nothing to us, but are no part of a name either.
  filler: >-
    i, me, you, your, it, its, it's, we, us, them, they, is, are, was, were, be, been, being, am,
    do, does, did, have, has, had, 've, 'm, 'll, 're, 'd, will, would, can, could, may, there, here,
    now, right now, currently, already, still, also, too, up, out, down, back, with, if, time,
    times, clock, left, active, scheduled, going, go, get, got, turn, hit, press, sharp, ish,
    on the dot, ever, really, anymore, any more, any longer, anything, like, let's, let, day,
    day off, when i, when you, when we, coming up, planned, pending, possible, at all, how, much,
    one, very, good, sleep, usual, regular, permanently, completely, keep, early, maybe, make it,
    let's say, tired, sleepy, instead, i just (set|made|created), i (set|made|created),
    i('ve| have) set, (that|which) (is|are|was) set, (that|which) i [have|just] set, is set,
    are set, no end date, phone, speaker, noise, thing, so far, beeping, buzzing, annoying, damn,
    stupid, loud, running, use, supposed, ready, racket, awful, making, said, ringer, ringtone,
    chime, buzzer, bell, tone, than, normal, dang, darn, freaking, fucking, bloody, god, oh, ugh,
    future, whatever, wakes <me>, completed, overdue, from now on

  # Answers.
  "yes": >-
    yes, yeah, yep, yup, sure, ok, okay, alright, correct, right, do it, go ahead, please do, of course,
    absolutely, definitely, confirmed, that's right, affirmative, i'm sure, i am sure
  "no": no, nope, nah, no way, negative, keep (it|them), wait, leave (it|them)
  never_mind: never mind, nevermind, forget it, forget about it, nothing, none, neither, none of them
  # After a request of ours: taking it back, putting it right, and adding to it.
  undo: undo, take that back, scratch that
  # Ends one ring, and not the series.
  done: mark, complete, check off
  # Wishes that voice cannot carry out, and must not drop.
  unhandled: phone, tone, ringtone, completed
  correct: sorry, actually, i (mean|meant), make (it|that), oops, rather, better
  too: too, also, as well, same, one more, though

  # Readings.
  devkit: devkit, devkits, dev kit, dev kits, [open home|openhome] (devkit|dev kit), open home, openhome
  processor: cpu, processor
  metric:
    cpu: cpu, processor, busy, load, how hard
    memory: memory, ram
    temperature: temperature, temp, hot, warm, cool, heat, overheating, degrees
    uptime: >-
      uptime, up time, how long, been (running|up|on), boot, booted, rebooted, restarted,
      last (reboot|restart|boot)
    wifi: wifi, wi fi, wireless, network, ssid, signal, connected, connection, online, internet
    disk: disk, disc, storage, space, sd card, drive, hard drive
    health: >-
      health, healthy, wrong, (problem|issue|warning)[s], (ok|okay|alright), all right, fine,
      health check, diagnostics, everything (ok|okay|alright|fine)
    all_stats: >-
      stats, statistics, status, snapshot, overview, summary, report, readings, telemetry, metrics,
      vitals, (give|tell|show) me everything, check [on] the (devkit|dev kit)
  # Other words of a question about readings.
  reading_word: >-
    using, used, usage, level, run, doing, free, available, full, high, low, percent, percentage,
    strength, strong, name, system, device, reading, utilization, utilisation, hardware, getting
  # With a DevKit and no reading, asks for all of them.
  how_is: how (is|'s), hows, check, check on
  # Orders to a device, and words that make "how hot" about something else.
  control: restart, reboot, volume, connect, disconnect, dim, brighten, lock, unlock, close, password
  weather: outside, outdoors, inside, indoors, in here, forecast, thermostat, room, house

  # Notes.
  note: note
  notes: notes, notebook
  # A question about notes that needs no noun.
  noted: >-
    (did|have) i (note|noted|write|written|jot|jotted) [down], i (noted|wrote|jotted) [down],
    did i (ask|tell) you to remember
  # Opens a note whose text follows.
  add_note: >-
    <take> [a|another|this] [private|personal] <note>, new [private] note, note to self, note that,
    note down, note this, remember, (write|jot) (down|this down), take note of, make a note of,
    (add|save|write) [this] (to|in) my [private] notes
  # Words between that and the text.
  note_lead: that, saying, that says, to, about, for me, please, privately
  # "Add ... to my notes": the first and the last words.
  write: add, put, save, write, write down
  into_notes: (to|in|into) (my|the) [private] (notes|notebook)
  note_topic: about, regarding, mentioning, containing, that mention[s], on, for, concerning
  private: >-
    private, privately, personal, <take> [a|another|this] (private|personal) <note>, new private note,
    (to|in|into) (my|the) private (notes|notebook), (add|save|write) [this] (to|in) my private notes
