# What we say in English. `{name}` is filled in. Any text may instead be a set of plural forms,
# chosen by its `{count}`; for `time` and `time_whole` the count is the hour, and for dates and
# `monthly` the day of the month.

# The first range that holds a number names its form; any other number takes `other`.
plurals:
  - { form: one, from: 1, to: 1 }
decimal_mark: "."
# 12 or 24.
hours: 12
weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
months:
  [January, February, March, April, May, June, July, August, September, October, November, December]
# Passed over when an alarm is looked up by its name.
small_words: [a, an, the, my, our, to, for, about, of]
# Where a word of a text meets the start of what is filled in after it, as in "de el ": "del ".
contractions: {}

# A region replaces any setting or text.
regions:
  GB: &day_first
    texts:
      date: "{weekday} {day} {month}"
      date_with_year: "{weekday} {day} {month} {year}"
  AU: *day_first
  IE: *day_first
  IN: *day_first
  NZ: *day_first
  ZA: *day_first

texts:
  # Lists
  list_separator: ", "
  list_and: "{most} and {last}"
  list_or: "{most} or {last}"
  list_more: "{count} more"

  # Times and days
  am: AM
  pm: PM
  time: "{hour}:{minute} {half}"
  time_whole: "{hour}:{minute} {half}"
  today: today
  tomorrow: tomorrow
  yesterday: yesterday
  weekday: "{weekday}"
  date: "{weekday}, {month} {day}"
  date_with_year: "{weekday}, {month} {day}, {year}"
  moment: "{day} at {time}"
  seconds: { one: "{count} second", other: "{count} seconds" }
  minutes: { one: "{count} minute", other: "{count} minutes" }
  hours: { one: "{count} hour", other: "{count} hours" }
  days: { one: "{count} day", other: "{count} days" }
  coming: "{moment}, in {span}"

  # Repeats
  daily: "every day"
  on_weekdays: "weekdays"
  on_weekends: "weekends"
  weekly: "every {weekdays}"
  monthly: "day {day} of every month"
  every_days: { one: "every day", other: "every {count} days" }
  rule: "{days} {time}"
  at_time: "at {time}"
  at_sunrise: at sunrise
  before_sunrise: "{span} before sunrise"
  after_sunrise: "{span} after sunrise"
  at_sunset: at sunset
  before_sunset: "{span} before sunset"
  after_sunset: "{span} after sunset"
  within_hours: "{every} from {time} to {end}"
  every_weeks: "every {count} weeks on {weekdays}"
  shift_cycle: "{on} on and {off} off"
  every_months: { one: "{days} of every month", other: "{days} every {count} months" }
  every_years:
    one: "{days} of {months} every year"
    other: "{days} of {months} every {count} years"
  in_months: "{days} in {months}"
  monthday: "day {count}"
  last_day: the last day
  own_rule: a schedule of its own
  first_weekday: "the first {weekday}"
  second_weekday: "the second {weekday}"
  third_weekday: "the third {weekday}"
  fourth_weekday: "the fourth {weekday}"
  fifth_weekday: "the fifth {weekday}"
  last_weekday: "the last {weekday}"
  every_seconds: { one: every second, other: "every {count} seconds" }
  every_minutes: { one: every minute, other: "every {count} minutes" }
  every_hours: { one: every hour, other: "every {count} hours" }
  until: "{rule} until {day}"

  # One alarm among others
  named: "{when} ({name})"
  placed: "{when} on {speakers}"
  state_ringing: "{entry} (ringing)"
  state_snoozed: "{entry} (snoozed until {time})"
  state_skipped: "{entry} (skipped)"
  state_disabled: "{entry} (off)"
  state_next: "{entry} (next {moment})"
  the_alarm: "the alarm for {entry}"
  the_reminder: "the reminder for {entry}"
  some_alarm: { one: "{count} alarm", other: "{count} alarms" }
  some_reminder: { one: "{count} reminder", other: "{count} reminders" }
  # What a reminder with no words of its own says, and what a timer with no name is called.
  plain_reminder: This is your reminder.
  plain_timer: Timer

  # Setting
  set_alarm: "Alarm set for {entry}, in {span}."
  set_reminder: "Reminder set for {entry}, in {span}."
  set_repeating_alarm: "Alarm set for {entry}."
  set_repeating_reminder: "Reminder set for {entry}."
  already_set: "You already have {alarm}."
  rings_next: "It rings {coming}."
  rings_again: "It next rings {coming}."
  rings_in: "It rings in {span}."
  rings_no_more: It has no ring to come.
  no_speaker_there: "{place} has no speaker, so I've set nothing."
  unknown_place: "I don't know a room or speaker called {place}."
  no_speaker: There is no speaker for it, so it will make no sound.
  offline_may_not_ring:
    one: "{speakers} is offline, so it may not ring there."
    other: "{speakers} are offline, so it may not ring there."
  offline_may_ring:
    one: "{speakers} is offline, so it may still ring there as before."
    other: "{speakers} are offline, so it may still ring there as before."

  # Questions
  ask_no_time: For what time?
  ask_new_time: To what time?
  ask_unclear_time: I didn't catch the time. What time do you mean?
  ask_other_zone: I only know the time at home. What time is that here?
  ask_several_times: One time at a time, please. Which do you want first?
  ask_past: That time has passed. When do you want it?
  ask_negated: I've set nothing. What time do you want instead?
  ask_unsupported_repeat: I can't repeat it like that. On which days should it ring?
  ask_no_text: What should the note say?
  ask_left_over: "I didn't follow “{words}”, so I've changed nothing. Can you say it another way?"
  ask_which: "Which one: {options}?"
  ask_cancel: "Cancel {alarms}?"
  ask_turn_off: "Turn off {alarms}?"
  ask_not_ringing: "Nothing is ringing here. {question}"
  ask_stop_snoozed: "Nothing is ringing. Stop {alarms}?"
  unchanged: Okay, I've changed nothing.
  ask_skip: "Skip {alarms}?"
  other_rooms: "That is in {rooms}."
  undone: I've undone that.
  undone_note: I've undone the last change to the notes.

  # Asking about alarms
  none_alarm: You have no alarms.
  none_reminder: You have no reminders.
  no_match_alarm: You have no such alarm.
  no_match_reminder: You have no such reminder.
  none_on_day_alarm: "You have no alarm for {day}."
  none_on_day_reminder: "You have no reminder for {day}."
  none_coming: Nothing is due to ring.
  count: "You have {some}."
  listing: "You have {some}: {entries}."
  next_alarm: "Your next alarm is {entry}, in {span}."
  next_reminder: "Your next reminder is {entry}, in {span}."
  time_left: "{span} until {alarm}."
  none_missed: You haven't missed anything.
  missed: "You missed {some}: {entries}."

  # Changing, skipping and cancelling
  changed: "Changed to {entry}."
  changed_once: "Moved just once, to {coming}."
  changed_some: "Changed on those days only, first to {coming}."
  dropped:
    one: "A skipped or moved ring no longer applies."
    other: "{count} skipped or moved rings no longer apply."
  taken_back: "That is taken back for {alarms}."
  changed_several: "Changed {alarms}."
  turned_on: "Turned on {alarms}."
  repeats_so_no_date: That one repeats, so I've changed nothing. Give it new weekdays, or set another.
  skipped: "Skipping {alarms}."
  skipped_on: "Skipping {alarms} for {day}."
  skipped_between: "Skipping {alarms} from {day} to {last}."
  skipped_until: "Skipping {alarms} until {day}."
  unskipped: "No longer skipping {alarms}."
  nothing_skipped: Nothing is being skipped.
  cancelled: "Cancelled {alarms}."
  turned_off: "Turned off {alarms}."

  # Ringing
  stopped: { one: Stopped., other: "Stopped all {count}." }
  snoozed: "Snoozed for {span}, until {time}."
  nothing_ringing: Nothing is ringing.
  nothing_ringing_here: Nothing is ringing here.

  # Readings
  no_devkit: No DevKit is set up.
  unknown_devkit: "I don't know a DevKit called {name}."
  devkit_offline: "{name} is offline."
  no_reading: "{name} has no such reading."
  percent: "{count} percent"
  gigabytes: { one: "{count} gigabyte", other: "{count} gigabytes" }
  celsius: { one: "{count} degree Celsius", other: "{count} degrees Celsius" }
  fahrenheit: { one: "{count} degree Fahrenheit", other: "{count} degrees Fahrenheit" }
  cpu: "The CPU of {name} is {percent} busy."
  memory: "{name} is using {used} of its {total} of memory."
  temperature: "{name} is {status}, at {degrees}."
  status_running_cool: running cool
  status_comfortable: comfortable
  status_warm: warm
  status_hot: hot
  status_very_hot: very hot
  uptime: "{name} has been up for {span}."
  wifi: "{name} is {state}."
  wifi_named: "on the Wi-Fi network {ssid}"
  wifi_on: on Wi-Fi
  wifi_off: not on Wi-Fi
  disk: "The disk of {name} is {percent} full, with {free} free."
  healthy: "{name} is healthy."
  unhealthy: "{name} needs attention: {issues}."
  issue_high_temperature: it is too hot
  issue_low_memory: memory is low
  issue_disk_full: the disk is nearly full
  issue_under_voltage: the power supply is too weak
  snapshot: "{name}: {parts}."
  snapshot_cpu: "CPU {percent} busy"
  snapshot_memory: "{available} of memory available"
  snapshot_disk: "disk {percent} full"

  # Notes
  noted: "Noted: {text}"
  noted_privately: Noted privately.
  no_notes: You have no notes.
  no_notes_about: "You have no note about {search}."
  quoted: “{text}”
  last_notes: { one: "Your last note: {notes}", other: "Your last {count} notes: {notes}" }
  notes: { one: "You have one note: {notes}", other: "You have {count} notes: {notes}" }
  many_notes: "You have {count} notes. The latest: {notes}"
  ask_delete_notes: { one: "Delete the note {note}?", other: "Delete {count} notes?" }
  deleted_notes: { one: "Deleted the note {note}.", other: "Deleted {count} notes." }

  # Requests that we cannot take
  not_understood: Sorry, I can only help with alarms, reminders, timers, notes and this DevKit.
  unknown_slot: "There is no slot {name}. Use {names}."
  bad_slot: "The slot {name} cannot have that value."
