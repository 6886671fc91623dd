# Every way of telling the time is tried with every hour from 1 to 12, in digits and in words.
request: set an alarm {time} {half}
halves:
  am: [am, a.m., in the morning]
  pm: [pm, p. m.]
# Under the minutes that the phrase adds to {h}.
times:
  0: ["for {h}", "at {h} o'clock", "for {digits}:00"]
  5: ["for {h} oh five", "at five past {h}", "for {digits}:05"]
  15: ["at quarter past {h}", "at a quarter after {h}", "for {h} fifteen"]
  25: ["at twenty-five past {h}", "for {h} twenty five"]
  30: ["at half past {h}", "for {h} thirty", "for {digits}.30", "for {digits}30", "for {digits},30", "for {digits} 30"]
  -15: ["at quarter to {h}"]
  -10: ["at ten to {h}", "at 10 minutes to {h}", "at 10 til {h}"]
  10: ["at 10 after {h}"]
# A 24-hour clock, tried from 13 to 23.
late_times:
  0: ["set an alarm for {h} hundred", "set an alarm for {digits}00 hours"]
  45: ["set an alarm for {digits}:45", "set an alarm for {h} forty-five"]

# Said on Monday 2027-01-04 at 20:00. A row is the intent, its problem if any, and all its slots.
# "ringing:", "direct:" and "panel:" set the context, and "|" comes before an answer.
sentences:
  undo that: [UNDO, {}]
  wake me at 7 on weekdays, not Friday: [SET_ALARM, {time: "07:00", days: [mon, tue, wed, thu]}]
  No. Wake me up at 7.: [SET_ALARM, {time: "07:00", date: 2027-01-05}]
  set an alarm for Thursday, no, Friday, at 7: [SET_ALARM, {time: "07:00", date: 2027-01-08}]
  set an alarm for Thursday or Friday at 7: [SET_ALARM, unclear_time, {}]
  wake me at 7 on weekdays starting next week: [SET_ALARM, {time: "07:00", days: [mon, tue, wed, thu, fri], date: 2027-01-11}]
  wake me at 7 every other morning: [SET_ALARM, {time: "07:00", every: 172800, date: 2027-01-05}]
  set an alarm every 8 hours for 7 days: [SET_ALARM, {every: 28800, until: "2027-01-11T20:00:30"}]
  set an alarm for 1/2 an hour: [SET_ALARM, {duration: 1800}]
  set an alarm for oh nine hundred: [SET_ALARM, {time: "09:00", date: 2027-01-05}]
  remind me on Friday at 4 to pay: [SET_ALARM, {time: "16:00", date: 2027-01-08, reminder: true, message: pay}]
  remind me on Tuesday of next week at 9 to pay: [SET_ALARM, {time: "09:00", date: 2027-01-12, reminder: true, message: pay}]
  remind me at 9 pm to say that we are closed until Friday: [SET_ALARM, {time: "21:00", date: 2027-01-04, reminder: true, message: say that we are closed until Friday}]
  remind me to book the 8 am train: [SET_ALARM, no_time, {reminder: true, message: book the 8 am train}]
  wake me at 7 on my phone: [SET_ALARM, left_over, {words: phone}]
  wake me at 7 and make a note that the key is here: [SET_ALARM, left_over, {words: make a note that the key is here}]
  mark my pill reminder as done: [CANCEL_ALARM, {kind: reminder, label: pill, next_only: true}]
  turn on my 7 am alarm: [CHANGE_ALARM, {kind: alarm, times: ["07:00"], enabled: true}]
  pause my alarm from the 8th to the 12th of February: [SKIP_ALARM, {kind: alarm, date: 2027-02-08, end_date: 2027-02-12}]
  delete all my notes except the one about the gate: [DELETE_NOTES, left_over, {words: except the one about the gate}]
  delete my completed notes: [DELETE_NOTES, left_over, {words: completed notes}]
  write down buy milk: [ADD_NOTE, {text: buy milk}]
  alarm at 5 tomorrow night: [SET_ALARM, {time: "17:00", date: 2027-01-05}]
  remind me to leave 10 minutes early at 9: [SET_ALARM, {time: "21:00", date: 2027-01-04, reminder: true, message: leave 10 minutes early}]
  remind me to set the oven at 350: [SET_ALARM, no_time, {reminder: true, message: set the oven at 350}]
  turn on Friday's alarm: [CHANGE_ALARM, {date: 2027-01-08, kind: alarm, enabled: true}]
  wake me at 7: [SET_ALARM, {time: "07:00", date: 2027-01-05}]
  Could you please get me up by 5:45?: [SET_ALARM, {time: "05:45", date: 2027-01-05}]
  I need to get up at 6 tomorrow: [SET_ALARM, {time: "06:00", date: 2027-01-05}]
  6am alarm: [SET_ALARM, {time: "06:00", date: 2027-01-05}]
  alarm 9p: [SET_ALARM, {time: "21:00", date: 2027-01-04}]
  alert me at 9 pm: [SET_ALARM, {time: "21:00", date: 2027-01-04}]
  set an alaram for tommorow at 3: [SET_ALARM, {time: "15:00", date: 2027-01-05}]
  set an alarm for one in the afternoon: [SET_ALARM, {time: "13:00", date: 2027-01-05}]
  set an alarm for midnight on Friday: [SET_ALARM, {time: "00:00", date: 2027-01-09}]
  set an alarm for 3 tonight: [SET_ALARM, {time: "03:00", date: 2027-01-05}]
  set an alarm for 07:00 in the evening: [SET_ALARM, {time: "19:00", date: 2027-01-05}]
  set an alarm for lunchtime tomorrow: [SET_ALARM, {time: "12:00", date: 2027-01-05}]
  set an alarm for Monday at 9 pm: [SET_ALARM, {time: "21:00", date: 2027-01-04}]
  set an alarm for Monday at 9: [SET_ALARM, {time: "09:00", date: 2027-01-11}]
  set an alarm for next Thursday at 4: [SET_ALARM, {time: "04:00", date: 2027-01-07}]
  set an alarm for Thursday next week at 3: [SET_ALARM, {time: "15:00", date: 2027-01-14}]
  set an alarm for March 3rd at 6am: [SET_ALARM, {time: "06:00", date: 2027-03-03}]
  set an alarm for the second of January at 6am: [SET_ALARM, {time: "06:00", date: 2028-01-02}]
  set an alarm for 2027-02-01 at 6am: [SET_ALARM, {time: "06:00", date: 2027-02-01}]
  set an alarm for noon on the 20th: [SET_ALARM, {time: "12:00", date: 2027-01-20}]
  set an alarm for 6am a week from Friday: [SET_ALARM, {time: "06:00", date: 2027-01-15}]
  set an alarm in 2 months at 6am: [SET_ALARM, {time: "06:00", date: 2027-03-04}]
  I have a flight at 9, wake me at 6: [SET_ALARM, {time: "06:00", date: 2027-01-05}]
  wake me at 7, I don't want to be late: [SET_ALARM, {time: "07:00", date: 2027-01-05}]
  don't forget to wake me at 6: [SET_ALARM, {time: "06:00", date: 2027-01-05}]
  set the alarm for 6 am and turn off the lights: [SET_ALARM, left_over, {words: turn off the lights}]
  wake me in the bedroom at 7: [SET_ALARM, {time: "07:00", date: 2027-01-05, place: Bedroom}]
  set an alarm on the nightstand for 7: [SET_ALARM, {time: "07:00", date: 2027-01-05, place: Nightstand}]
  set an alarm called Pick up Zoë at 3pm: [SET_ALARM, {time: "15:00", date: 2027-01-05, label: Pick up Zoë}]
  set an alarm for 7 and name it "Dr's visit": [SET_ALARM, {time: "07:00", date: 2027-01-05, label: Dr's visit}]
  set an alarm for 4 pm for the oil change: [SET_ALARM, {time: "16:00", date: 2027-01-05, label: oil change}]
  set an alarm in 4 seconds: [SET_ALARM, {duration: 4}]
  wake me up in an hour and ten minutes: [SET_ALARM, {duration: 4200}]
  wake me in 1.5 hours: [SET_ALARM, {duration: 5400}]
  set a 20 minute nap alarm: [SET_ALARM, {duration: 1200, label: nap}]
  set a gym alarm for 6 am mon-wed: [SET_ALARM, {time: "06:00", days: [mon, tue, wed], label: gym}]
  wake me at 6 on Tuesdays: [SET_ALARM, {time: "06:00", days: [tue]}]
  wake me at 9 Friday through Sunday: [SET_ALARM, {time: "09:00", days: [fri, sat, sun]}]
  wake me at 7 every day except weekends and Friday: [SET_ALARM, {time: "07:00", days: [mon, tue, wed, thu]}]
  set an alarm for 1 every Friday night: [SET_ALARM, {time: "01:00", days: [sat]}]
  set a weekly alarm for 6 am: [SET_ALARM, {time: "06:00", days: [tue]}]
  wake me at 8 on weekends until March 3rd: [SET_ALARM, {time: "08:00", days: [sat, sun], until: 2027-03-03}]
  wake me at 8 this weekend: [SET_ALARM, {time: "08:00", days: [sat, sun], date: 2027-01-09, until: 2027-01-10}]
  wake me at 8 this Thursday and Friday: [SET_ALARM, {time: "08:00", days: [thu, fri], until: 2027-01-08}]
  wake me at 8 every Monday in May: [SET_ALARM, {time: "08:00", days: [mon], date: 2027-05-03, until: 2027-05-31}]
  wake me at 8 on weekends for two weeks: [SET_ALARM, {time: "08:00", days: [sat, sun], until: 2027-01-22}]
  wake me at 5 every other Saturday: [SET_ALARM, {time: "05:00", date: 2027-01-09, every: 1209600}]
  set an alarm for 6 am on the 4th of every month: [SET_ALARM, {time: "06:00", day_of_month: 4}]
  set an alarm every hour until 11 pm: [SET_ALARM, {every: 3600, until: "2027-01-04T23:00:00"}]
  set an alarm every 5 minutes for an hour: [SET_ALARM, {every: 300, until: "2027-01-04T21:00:30"}]
  remind me every 20 minutes to stretch: [SET_ALARM, {every: 1200, reminder: true, message: stretch}]
  remind me to turn off the oven in 10 minutes: [SET_ALARM, {duration: 600, reminder: true, message: turn off the oven}]
  remind me to buy 2 eggs for $3 at 9: [SET_ALARM, {time: "21:00", date: 2027-01-04, reminder: true, message: buy 2 eggs for $3}]
  remind me at 9 to pack for tomorrow: [SET_ALARM, {time: "21:00", date: 2027-01-04, reminder: true, message: pack for tomorrow}]
  remind me at 9 to call Ann (cell) tomorrow: [SET_ALARM, {time: "09:00", date: 2027-01-05, reminder: true, message: call Ann (cell)}]
  remind me tomorrow at 9 that the party is on Friday at 8: [SET_ALARM, {time: "09:00", date: 2027-01-05, reminder: true, message: the party is on Friday at 8}]
  remind me not to snack at 9 pm: [SET_ALARM, {time: "21:00", date: 2027-01-04, reminder: true, message: not to snack}]
  remind me to use sun cream at 9 am: [SET_ALARM, {time: "09:00", date: 2027-01-05, reminder: true, message: use sun cream}]
  remind me to test the smoke alarm at 9: [SET_ALARM, {time: "21:00", date: 2027-01-04, reminder: true, message: test the smoke alarm}]
  remind me 10 minutes before my 3pm meeting: [SET_ALARM, {time: "14:50", date: 2027-01-05, reminder: true, message: meeting}]
  "reminder: pay rent at 9 pm": [SET_ALARM, {time: "21:00", date: 2027-01-04, reminder: true, message: pay rent}]
  set an alarm for 9 am, I can't be late: [SET_ALARM, {time: "09:00", date: 2027-01-05}]
  set an alarm for tomorrow pm at 5: [SET_ALARM, {time: "17:00", date: 2027-01-05}]
  let me sleep until 9: [SET_ALARM, {time: "09:00", date: 2027-01-05}]
  I was wondering if you could set an alarm for 7 am: [SET_ALARM, {time: "07:00", date: 2027-01-05}]
  wake me at 4:30 for my 7 am flight: [SET_ALARM, {time: "04:30", date: 2027-01-05}]
  set an alarm for 10 pm on school nights: [SET_ALARM, {time: "22:00", days: [mon, tue, wed, thu, fri]}]
  remind me about the 3 pm meeting at 2:45 pm: [SET_ALARM, {time: "14:45", date: 2027-01-05, reminder: true, message: the 3 pm meeting}]
  remind me to get seats for Saturday's game tonight at 9: [SET_ALARM, {time: "21:00", date: 2027-01-04, reminder: true, message: get seats for Saturday's game}]
  remind me to book a room for 3 nights at 9 pm: [SET_ALARM, {time: "21:00", date: 2027-01-04, reminder: true, message: book a room for 3 nights}]
  remind me at 9 pm to shop for the weekend: [SET_ALARM, {time: "21:00", date: 2027-01-04, reminder: true, message: shop for the weekend}]
  remind me to stand up every hour: [SET_ALARM, {every: 3600, reminder: true, message: stand up}]
  I need to cancel the gym at 9 am, remind me: [SET_ALARM, {time: "09:00", date: 2027-01-05, reminder: true, message: cancel the gym}]

  add cancel the gym to my reminders: [SET_ALARM, no_time, {reminder: true, message: cancel the gym}]
  set an alarm for 6 am on my birthday: [SET_ALARM, unclear_time, {}]
  set an alarm for 6 am 5 days a week: [SET_ALARM, unsupported_repeat, {}]
  set an alarm for 9 am the first Monday in March: [SET_ALARM, unsupported_repeat, {}]
  set an alarm: [SET_ALARM, no_time, {}]
  wake me on Friday: [SET_ALARM, no_time, {date: 2027-01-08}]
  set a weekend alarm: [SET_ALARM, no_time, {days: [sat, sun]}]
  set an alarm an hour before the match: [SET_ALARM, no_time, {}]
  set an alarm for 25:00: [SET_ALARM, unclear_time, {}]
  set an alarm for 13 am: [SET_ALARM, unclear_time, {}]
  set an alarm for 7 am in the evening: [SET_ALARM, unclear_time, {}]
  set an alarm for February 30th at 7: [SET_ALARM, unclear_time, {}]
  set an alarm for Friday the 20th at 7: [SET_ALARM, unclear_time, {}]
  set an alarm for 7 eastern time: [SET_ALARM, other_zone, {}]
  wake me at 6 tomorrow Tokyo time: [SET_ALARM, other_zone, {}]
  set an alarm in GMT for 6 am: [SET_ALARM, other_zone, {}]
  remind me to call Ann at 5 pm Pacific: [SET_ALARM, other_zone, {reminder: true, message: call Ann}]
  change my 6 am alarm to 7 am EST: [CHANGE_ALARM, other_zone, {times: ["06:00"], kind: alarm}]
  remind me to call the Pacific office at 9 am: [SET_ALARM, {time: "09:00", date: 2027-01-05, reminder: true, message: call the Pacific office}]
  set an alarm for 7 am 45: [SET_ALARM, unclear_time, {}]
  set an alarm in 999999 years: [SET_ALARM, unclear_time, {}]
  wake me at sunrise: [SET_ALARM, unclear_time, {}]
  wake me before 7: [SET_ALARM, unclear_time, {}]
  set an alarm for 7 and 7:30: [SET_ALARM, several_times, {}]
  set two alarms for 7: [SET_ALARM, several_times, {}]
  set an alarm for 7 tomorrow and on the 9th: [SET_ALARM, several_times, {}]
  set an alarm for 10 am today: [SET_ALARM, past, {time: "10:00", date: 2027-01-04}]
  don't set an alarm for 7: [SET_ALARM, negated, {}]
  set an alarm for 7 not 8: [SET_ALARM, {time: "07:00", date: 2027-01-05}]
  set an alarm for 7 twice a day: [SET_ALARM, unsupported_repeat, {}]
  set an alarm for 7 every year: [SET_ALARM, unsupported_repeat, {}]

  what alarms do I have: [GET_ALARMS, {query: list, kind: alarm, all: true}]
  my alarms: [GET_ALARMS, {query: list, kind: alarm, all: true}]
  how many reminders are there next week: [GET_ALARMS, {query: count, kind: reminder, all: true, date: 2027-01-11, end_date: 2027-01-17}]
  when is my next alarm: [GET_ALARMS, {query: next, kind: alarm, next: true}]
  when do I have to get up tomorrow: [GET_ALARMS, {query: next, kind: alarm, date: 2027-01-05}]
  how long until my alarm goes off: [GET_ALARMS, {query: time_left, kind: alarm}]
  is my gym alarm on: [GET_ALARMS, {query: list, kind: alarm, label: Gym}]
  did you set an alarm for 7 am: [GET_ALARMS, {query: list, kind: alarm, times: ["07:00"]}]
  is there an alarm before 6: [GET_ALARMS, {query: list, kind: alarm}]
  remind me what time my alarm is: [GET_ALARMS, {query: list}]
  nuke the 7 am alarm: [GET_ALARMS, {query: list, kind: alarm, times: ["07:00"]}]
  how long is my snooze: [GET_ALARMS, {query: time_left, next: true}]
  is my reminder to stop the mail still on: [GET_ALARMS, {query: list, kind: reminder, label: stop the mail}]
  what did I miss: [GET_ALARMS, {query: missed}]

  change my alarm from 6 to 6:30: [CHANGE_ALARM, {kind: alarm, times: ["06:00", "18:00"], new_times: ["06:30", "18:30"]}]
  change my alarm from 5 to 6: [CHANGE_ALARM, {kind: alarm, times: ["05:00", "17:00"], new_times: ["06:00", "18:00"]}]
  change my alarm to ten to seven am: [CHANGE_ALARM, {kind: alarm, new_time: "06:50"}]
  make my 7 am alarm 7:30 am: [CHANGE_ALARM, {kind: alarm, times: ["07:00"], new_time: "07:30"}]
  wake me at 8 am instead of 7 am: [CHANGE_ALARM, {kind: alarm, times: ["07:00"], new_time: "08:00"}]
  cancel my 7am alarm and set one for 8am: [CHANGE_ALARM, {kind: alarm, times: ["07:00"], new_time: "08:00"}]
  move my alarm ten minutes later: [CHANGE_ALARM, {kind: alarm, shift: 600}]
  add 5 minutes to my alarm: [CHANGE_ALARM, {kind: alarm, shift: 300}]
  set my alarm back 5 minutes: [CHANGE_ALARM, {kind: alarm, shift: 300}]
  take 5 minutes off my alarm: [CHANGE_ALARM, {kind: alarm, shift: -300}]
  change my alarm to 20 minutes from now: [CHANGE_ALARM, {kind: alarm, new_duration: 1200}]
  wake me half an hour earlier tomorrow: [CHANGE_ALARM, {kind: alarm, date: 2027-01-05, next_only: true, shift: -1800}]
  change my alarm to 5:30 am just tomorrow: [CHANGE_ALARM, {kind: alarm, date: 2027-01-05, next_only: true, new_time: "05:30"}]
  move my alarm from Tuesday to Friday: [CHANGE_ALARM, {kind: alarm, date: 2027-01-05, next_only: true, new_date: 2027-01-08}]
  make my alarm repeat on weekends: [CHANGE_ALARM, {kind: alarm, new_days: [sat, sun]}]
  repeat the alarm every 10 minutes: [CHANGE_ALARM, {kind: alarm, new_every: 600}]
  change my reminder to call Ann to 6pm: [CHANGE_ALARM, {kind: reminder, label: call Ann, new_time: "18:00"}]
  rename my 7 am alarm to School run: [CHANGE_ALARM, {kind: alarm, times: ["07:00"], new_label: School run}]
  turn my gym alarm back on: [CHANGE_ALARM, {kind: alarm, label: Gym, enabled: true}]
  change the alarm name to Work: [CHANGE_ALARM, {kind: alarm, new_label: Work}]
  turn on my weekend alarm: [CHANGE_ALARM, {kind: alarm, days: [sat, sun], enabled: true}]
  reset my alarm to 8 am: [CHANGE_ALARM, {kind: alarm, new_time: "08:00"}]
  put my alarm back to 8 am: [CHANGE_ALARM, {kind: alarm, new_time: "08:00"}]
  delay my alarm until 9 am: [CHANGE_ALARM, {kind: alarm, new_time: "09:00"}]
  instead of 6 am wake me at 7 am: [CHANGE_ALARM, {kind: alarm, times: ["06:00"], new_time: "07:00"}]
  wake me 20 minutes earlier than normal: [CHANGE_ALARM, {kind: alarm, shift: -1200}]
  delay the reminder to call Ann by an hour: [CHANGE_ALARM, {kind: reminder, label: call Ann, shift: 3600}]
  add Saturday to my 7 am alarm: [CHANGE_ALARM, no_time, {kind: alarm, times: ["07:00"]}]
  make my alarm earlier: [CHANGE_ALARM, no_time, {kind: alarm}]
  change my alarm: [CHANGE_ALARM, no_time, {kind: alarm}]
  change my alarm to 7 or 8 am: [CHANGE_ALARM, several_times, {kind: alarm}]
  change my alarm to 26:00: [CHANGE_ALARM, unclear_time, {kind: alarm}]
  move my alarm to yesterday: [CHANGE_ALARM, past, {kind: alarm}]

  skip the next alarm: [SKIP_ALARM, {kind: alarm, next: true}]
  don't wake me tomorrow: [SKIP_ALARM, {kind: alarm, date: 2027-01-05}]
  skip my alarm until Monday: [SKIP_ALARM, {kind: alarm, until: 2027-01-11}]
  pause my alarm through January 20th: [SKIP_ALARM, {kind: alarm, until: 2027-01-21}]
  turn off my alarm for a week: [SKIP_ALARM, {kind: alarm, until: 2027-01-11}]
  skip my alarm on Saturday and Sunday: [SKIP_ALARM, {kind: alarm, date: 2027-01-09, end_date: 2027-01-10}]
  don't skip tomorrow's alarm: [SKIP_ALARM, {kind: alarm, date: 2027-01-05, undo: true}]

  cancel my 7 o'clock alarm: [CANCEL_ALARM, {kind: alarm, times: ["07:00", "19:00"]}]
  delete my weekend alarm: [CANCEL_ALARM, {kind: alarm, days: [sat, sun]}]
  get rid of all my alarms: [CANCEL_ALARM, {kind: alarm, all: true}]
  cancel my morning alarm in the bedroom: [CANCEL_ALARM, {kind: alarm, part: morning, place: Bedroom}]
  delete my drop off reminder: [CANCEL_ALARM, {kind: reminder, label: drop off}]
  cancel movie alarm: [CANCEL_ALARM, {kind: alarm, label: movie}]
  remove the last reminder: [CANCEL_ALARM, {kind: reminder, last: true}]
  stop reminding me to stretch: [CANCEL_ALARM, {kind: reminder, label: stretch, "off": true}]
  the party got moved, delete my 2 pm alarm: [CANCEL_ALARM, {kind: alarm, times: ["14:00"], doubtful: true}]
  switch my alarm off: [CANCEL_ALARM, {kind: alarm, "off": true}]
  no alarm tomorrow: [CANCEL_ALARM, {kind: alarm, date: 2027-01-05, "off": true}]
  I don't need my 7 am alarm anymore: [CANCEL_ALARM, {kind: alarm, times: ["07:00"], "off": true}]
  remove milk from my reminders: [CANCEL_ALARM, {kind: reminder, label: milk, all: true}]
  cancel the repeat on my alarm: [CANCEL_ALARM, unclear_time, {kind: alarm}]
  don't delete my alarm: [CANCEL_ALARM, negated, {}]
  cancel all alarms before noon: [CANCEL_ALARM, unclear_time, {kind: alarm}]
  cancel all my alarms but the gym one: [CANCEL_ALARM, unclear_time, {kind: alarm}]
  remove Friday from my weekday alarm: [CANCEL_ALARM, unclear_time, {kind: alarm}]

  snooze: [SNOOZE_ALARM, {}]
  snooze the alarm for 10 mins: [SNOOZE_ALARM, {kind: alarm, duration: 600}]
  "ringing: five more minutes": [SNOOZE_ALARM, {duration: 300}]
  "ringing: snooze ten": [SNOOZE_ALARM, {duration: 600}]
  "ringing: snooze until 8:30": [SNOOZE_ALARM, {duration: 1800}]
  "ringing: snooze, I'm too tired": [SNOOZE_ALARM, {}]
  "ringing: silence the alarm for 10 minutes": [SNOOZE_ALARM, {kind: alarm, duration: 600}]
  "ringing: ring again in 5 minutes": [SNOOZE_ALARM, {duration: 300}]
  "ringing: 5 more": [SNOOZE_ALARM, {duration: 300}]
  "ringing: not yet": [SNOOZE_ALARM, {}]
  "ringing: wake me again in 10 minutes": [SNOOZE_ALARM, {kind: alarm, duration: 600}]
  "ringing: postpone the alarm": [SNOOZE_ALARM, {kind: alarm}]
  "ringing: be quiet for five minutes": [SNOOZE_ALARM, {duration: 300}]
  "ringing: I'm not ready to get up": [SNOOZE_ALARM, {}]
  "ringing: knock it off": [STOP_ALARM, {}]
  stop the alarm: [STOP_ALARM, {kind: alarm}]
  cancel snooze: [STOP_ALARM, {}]
  "ringing: okay I'm up": [STOP_ALARM, {}]
  "ringing: turn it off": [STOP_ALARM, {}]
  "ringing: turn off the alarm in the bedroom": [STOP_ALARM, {kind: alarm, place: Bedroom}]
  "ringing: stop all alarms": [STOP_ALARM, {kind: alarm, all: true}]
  "ringing: don't stop": [STOP_ALARM, negated, {}]

  what's the CPU usage: [GET_STATS, {metric: cpu}]
  how much memory is the DevKit using: [GET_STATS, {metric: memory}]
  what is the CPU temperature: [GET_STATS, {metric: temperature}]
  how long has the dev kit been running: [GET_STATS, {metric: uptime}]
  is the Open Home on Wi-Fi: [GET_STATS, {metric: wifi}]
  how much disk space is left on nightstand: [GET_STATS, {metric: disk, device: Nightstand}]
  is the DevKit okay: [GET_STATS, {metric: health}]
  how is the DevKit doing: [GET_STATS, {metric: all_stats}]
  "direct: how hot is it": [GET_STATS, {metric: temperature}]
  "direct: what network am I on": [GET_STATS, {metric: wifi}]
  "direct: is anything wrong": [GET_STATS, {metric: health}]
  "direct: give me everything": [GET_STATS, {metric: all_stats}]

  make a note that the gate code is 12:34: [ADD_NOTE, {text: "the gate code is 12:34"}]
  Remember that Größe {{ 1 + 1 }} fits!: [ADD_NOTE, {text: "Größe {{ 1 + 1 }} fits!"}]
  note that I set an alarm for 7: [ADD_NOTE, {text: I set an alarm for 7}]
  "make a private note: PIN 1234": [ADD_NOTE, {text: PIN 1234, private: true}]
  add blue paint to my notes: [ADD_NOTE, {text: blue paint}]
  take a note: [ADD_NOTE, no_text, {}]
  read my notes: [GET_NOTES, {}]
  what was my last note: [GET_NOTES, {count: 1}]
  read my last three private notes: [GET_NOTES, {count: 3, private: true}]
  what did I note about the gate: [GET_NOTES, {search: gate}]
  delete my last note: [DELETE_NOTES, {count: 1}]
  delete the note about the gate: [DELETE_NOTES, {search: gate}]
  delete all my notes: [DELETE_NOTES, {all: true}]

  set an alarm | seven thirty: [SET_ALARM, {time: "07:30", date: 2027-01-05}]
  set an alarm | on Friday | in the evening | 8: [SET_ALARM, {time: "20:00", date: 2027-01-08}]
  set an alarm for 10 am today | tomorrow: [SET_ALARM, {time: "10:00", date: 2027-01-05}]
  set an alarm for 7 am in the evening | pm: [SET_ALARM, {time: "19:00", date: 2027-01-05}]
  set an alarm for 7 am in the evening | in the morning: [SET_ALARM, {time: "07:00", date: 2027-01-05}]
  set an alarm for 7 and 7:30 | the second one: [SET_ALARM, {time: "07:30", date: 2027-01-05}]
  set an alarm | not at 7: [SET_ALARM, negated, {}]
  remind me to call Ann | in 10 minutes: [SET_ALARM, {duration: 600, reminder: true, message: call Ann}]
  change my alarm | ten minutes later: [CHANGE_ALARM, {kind: alarm, shift: 600}]
  cancel all alarms before noon | the 7 am one: [CANCEL_ALARM, {kind: alarm, times: ["07:00"]}]
  take a note | Buy milk.: [ADD_NOTE, {text: Buy milk.}]

# Answers to "Which one?" and "Are you sure?".
answers:
  yes please: {confirmed: true}
  yes, delete them: {confirmed: true}
  "no": {confirmed: false}
  never mind: {confirmed: false}
  cancel: {confirmed: false}
  the second one: {index: 1}
  the last one: {index: -1}
  both: {choice: {all: true}}
  the 7 o'clock one: {choice: {times: ["07:00", "19:00"]}}
  the gym one: {choice: {label: Gym}}
  the dentist one: {choice: {label: dentist}}
  the one in the bedroom: {choice: {place: Bedroom}}
  not the first one: null
  turn on the lights: null
  what time is it: null
  set an alarm for 8: null

not_ours:
  - stop
  - five more minutes
  - how hot is it
  - set a timer for 5 minutes
  - turn on the burglar alarm
  - is the smoke alarm on
  - arm the alarm
  - set the alarm to away mode
  - turn on the alarm clock lamp
  - turn on the alarm clock projector
  - turn off the big alarm bell
  - add alarm clock to my shopping list
  - add note cards to my shopping list
  - play Wake Me Up
  - text John to set an alarm for 7
  - open the blinds when my alarm rings
  - set the thermostat to 70 when I wake up at 6
  - when is the wake for uncle Bob
  - remind me what the capital of France is
  - call me at the office
  - snooze notifications for an hour
  - what did I miss on television
  - what are the notes in a C major chord
  - delete my second note
  - do you remember my name
  - what is a CPU
  - restart the DevKit
  - set a timer to remind me in 10 minutes
  - set a weather alert for 7 am
  - tell my wife to set the alarm
  - message Sara and remind her about dinner
  - did anyone call me at 3
  - give me something to wake me up
  - will it get up to 20 tomorrow
  - "ringing: stop the music"
  - "ringing: stop the timer"
  - "ringing: turn off the bedroom"
  - "ringing: what time is it"
  - "direct: how hot is it outside"
  - "direct: what's the temperature in the bedroom"
  - "direct: okay"
  - "panel: turn off the alarm"
  - "panel: is the alarm on"
