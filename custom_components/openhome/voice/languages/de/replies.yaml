# What we say in German. The comments in en/replies.yaml explain each entry.
# A length of time always stands in the dative, and an alarm or a number of them in the accusative.

plurals:
  - { form: one, from: 1, to: 1 }
decimal_mark: ","
hours: 24
weekdays: [Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag]
months:
  [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
small_words:
  [der, die, das, den, dem, ein, eine, einen, mein, meine, meinen, zu, zum, zur, an, ans, für, von]
contractions:
  "für am ": "für "
  "bis am ": "bis "
  "von am ": "von "
  "auf am ": "auf "

regions:
  AT:
    months:
      [Jänner, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]

texts:
  # Lists
  list_separator: ", "
  list_and: "{most} und {last}"
  list_or: "{most} oder {last}"
  list_more: "{count} mehr"

  # Times and days
  am: ""
  pm: ""
  time: "{hour}:{minute} Uhr"
  time_whole: { one: ein Uhr, other: "{hour} Uhr" }
  today: heute
  tomorrow: morgen
  yesterday: gestern
  weekday: "am {weekday}"
  date: "am {weekday}, {day}. {month}"
  date_with_year: "am {weekday}, {day}. {month} {year}"
  moment: "{day} um {time}"
  seconds: { one: einer Sekunde, other: "{count} Sekunden" }
  minutes: { one: einer Minute, other: "{count} Minuten" }
  hours: { one: einer Stunde, other: "{count} Stunden" }
  days: { one: einem Tag, other: "{count} Tagen" }
  coming: "{moment}, in {span}"

  # Repeats
  daily: "jeden Tag"
  on_weekdays: "Montag bis Freitag"
  on_weekends: "jedes Wochenende"
  weekly: "jeden {weekdays}"
  monthly: "jeden {day}. des Monats"
  every_days: { one: "jeden Tag", other: "alle {count} Tage" }
  rule: "{days} {time}"
  at_time: "um {time}"
  at_sunrise: bei Sonnenaufgang
  before_sunrise: "{span} vor Sonnenaufgang"
  after_sunrise: "{span} nach Sonnenaufgang"
  at_sunset: bei Sonnenuntergang
  before_sunset: "{span} vor Sonnenuntergang"
  after_sunset: "{span} nach Sonnenuntergang"
  within_hours: "{every} von {time} bis {end}"
  every_weeks: "alle {count} Wochen am {weekdays}"
  shift_cycle: "im Wechsel von {on} Dienst und {off} frei"
  every_months: { one: "{days} jedes Monats", other: "{days} alle {count} Monate" }
  every_years:
    one: "jedes Jahr {days} im {months}"
    other: "alle {count} Jahre {days} im {months}"
  in_months: "{days} im {months}"
  monthday: "den {count}."
  last_day: den letzten Tag
  own_rule: nach eigenem Plan
  first_weekday: "den ersten {weekday}"
  second_weekday: "den zweiten {weekday}"
  third_weekday: "den dritten {weekday}"
  fourth_weekday: "den vierten {weekday}"
  fifth_weekday: "den fünften {weekday}"
  last_weekday: "den letzten {weekday}"
  every_seconds: { one: jede Sekunde, other: "alle {count} Sekunden" }
  every_minutes: { one: jede Minute, other: "alle {count} Minuten" }
  every_hours: { one: jede Stunde, other: "alle {count} Stunden" }
  until: "{rule} bis {day}"

  # One alarm among others
  named: "{when} ({name})"
  placed: "{when} auf {speakers}"
  state_ringing: "{entry} (klingelt gerade)"
  state_snoozed: "{entry} (schlummert bis {time})"
  state_skipped: "{entry} (ausgesetzt)"
  state_disabled: "{entry} (ausgeschaltet)"
  state_next: "{entry} (das nächste Mal {moment})"
  the_alarm: "den Wecker für {entry}"
  the_reminder: "die Erinnerung für {entry}"
  some_alarm: { one: einen Wecker, other: "{count} Wecker" }
  some_reminder: { one: eine Erinnerung, other: "{count} Erinnerungen" }
  plain_reminder: Das ist deine Erinnerung.
  plain_timer: Timer

  # Setting
  set_alarm: "Wecker gestellt für {entry}, in {span}."
  set_reminder: "Ich erinnere dich {entry}, in {span}."
  set_repeating_alarm: "Wecker gestellt: {entry}."
  set_repeating_reminder: "Ich erinnere dich {entry}."
  already_set: "Du hast {alarm} schon gestellt."
  rings_next: "Es klingelt {coming}."
  rings_again: "Das nächste Mal klingelt es {coming}."
  rings_in: "Es klingelt in {span}."
  rings_no_more: Es steht kein Klingeln mehr an.
  no_speaker_there: "Für {place} gibt es keinen Lautsprecher, deshalb habe ich nichts gestellt."
  unknown_place: "Ich kenne keinen Raum und keinen Lautsprecher namens {place}."
  no_speaker: Es gibt dafür keinen Lautsprecher, du wirst also nichts hören.
  offline_may_not_ring:
    one: "{speakers} ist offline, dort klingelt es also vielleicht nicht."
    other: "{speakers} sind offline, dort klingelt es also vielleicht nicht."
  offline_may_ring:
    one: "{speakers} ist offline, dort klingelt es also vielleicht noch wie bisher."
    other: "{speakers} sind offline, dort klingelt es also vielleicht noch wie bisher."

  # Questions
  ask_no_time: Für wie viel Uhr?
  ask_new_time: Auf wie viel Uhr?
  ask_unclear_time: Ich habe die Uhrzeit nicht verstanden. Wann genau?
  ask_other_zone: Ich kenne nur die Uhrzeit zu Hause. Wie spät ist es dann hier?
  ask_several_times: Bitte eine Uhrzeit nach der anderen. Welche zuerst?
  ask_past: Diese Zeit ist schon vorbei. Wann soll es klingeln?
  ask_negated: Ich habe nichts gestellt. Wann soll es stattdessen klingeln?
  ask_unsupported_repeat: So kann ich das nicht wiederholen. An welchen Tagen soll es klingeln?
  ask_no_text: Was soll ich notieren?
  ask_left_over: "„{words}“ habe ich nicht verstanden und deshalb nichts geändert. Kannst du es anders sagen?"
  ask_which: "Was meinst du: {options}?"
  ask_cancel: "Soll ich {alarms} löschen?"
  ask_turn_off: "Soll ich {alarms} ausschalten?"
  ask_not_ringing: "Hier klingelt nichts. {question}"
  ask_stop_snoozed: "Gerade klingelt nichts. Soll ich {alarms} beenden?"
  unchanged: Okay, ich habe nichts geändert.
  ask_skip: "Soll ich {alarms} aussetzen?"
  other_rooms: "Das betrifft {rooms}."
  undone: Ich habe das rückgängig gemacht.
  undone_note: Ich habe die letzte Änderung an den Notizen rückgängig gemacht.

  # Asking about alarms
  none_alarm: Du hast keine Wecker.
  none_reminder: Du hast keine Erinnerungen.
  no_match_alarm: So einen Wecker hast du nicht.
  no_match_reminder: So eine Erinnerung hast du nicht.
  none_on_day_alarm: "Du hast für {day} keinen Wecker."
  none_on_day_reminder: "Du hast für {day} keine Erinnerung."
  none_coming: Es steht nichts an.
  count: "Du hast {some}."
  listing: "Du hast {some}: {entries}."
  next_alarm: "Dein nächster Wecker klingelt {entry}, in {span}."
  next_reminder: "Deine nächste Erinnerung kommt {entry}, in {span}."
  time_left: "Du hörst {alarm} in {span}."
  none_missed: Du hast nichts verpasst.
  missed: "Du hast {some} verpasst: {entries}."

  # Changing, skipping and cancelling
  changed: "Geändert auf {entry}."
  changed_once: "Nur dieses eine Mal verschoben, auf {coming}."
  changed_some: "Nur an diesen Tagen geändert, zuerst {coming}."
  dropped:
    one: "Ein ausgesetzter oder verschobener Termin gilt nicht mehr."
    other: "{count} ausgesetzte oder verschobene Termine gelten nicht mehr."
  taken_back: "Das ist für {alarms} zurückgenommen."
  changed_several: "Ich habe {alarms} geändert."
  turned_on: "Ich habe {alarms} eingeschaltet."
  repeats_so_no_date: Das wiederholt sich, deshalb habe ich nichts geändert. Nenne neue Wochentage oder stelle etwas Neues.
  skipped: "Ich setze {alarms} aus."
  skipped_on: "Ich setze {alarms} {day} aus."
  skipped_between: "Ich setze {alarms} von {day} bis {last} aus."
  skipped_until: "Ich setze {alarms} bis {day} aus."
  unskipped: "Ich setze {alarms} nicht mehr aus."
  nothing_skipped: Es ist nichts ausgesetzt.
  cancelled: "Ich habe {alarms} gelöscht."
  turned_off: "Ich habe {alarms} ausgeschaltet."

  # Ringing
  stopped: { one: Gestoppt., other: "Alle {count} gestoppt." }
  snoozed: "Es klingelt in {span} wieder, um {time}."
  nothing_ringing: Gerade klingelt nichts.
  nothing_ringing_here: Hier klingelt nichts.

  # Readings
  no_devkit: Es ist kein DevKit eingerichtet.
  unknown_devkit: "Ich kenne kein DevKit namens {name}."
  devkit_offline: "{name} ist offline."
  no_reading: "{name} liefert diesen Messwert nicht."
  percent: "{count} Prozent"
  gigabytes: "{count} Gigabyte"
  celsius: "{count} Grad Celsius"
  fahrenheit: "{count} Grad Fahrenheit"
  cpu: "Die CPU von {name} ist zu {percent} ausgelastet."
  memory: "{name} belegt {used} von {total} Arbeitsspeicher."
  temperature: "{name} ist mit {degrees} {status}."
  status_running_cool: kühl
  status_comfortable: im grünen Bereich
  status_warm: warm
  status_hot: heiß
  status_very_hot: sehr heiß
  uptime: "{name} läuft seit {span}."
  wifi: "{name} ist {state}."
  wifi_named: "im WLAN {ssid}"
  wifi_on: im WLAN
  wifi_off: nicht im WLAN
  disk: "Der Datenträger von {name} ist zu {percent} voll, frei sind noch {free}."
  healthy: "Bei {name} ist alles in Ordnung."
  unhealthy: "Bei {name} stimmt etwas nicht: {issues}."
  issue_high_temperature: die Temperatur ist zu hoch
  issue_low_memory: der Arbeitsspeicher ist knapp
  issue_disk_full: der Datenträger ist fast voll
  issue_under_voltage: das Netzteil ist zu schwach
  snapshot: "{name}: {parts}."
  snapshot_cpu: "CPU zu {percent} ausgelastet"
  snapshot_memory: "{available} Arbeitsspeicher verfügbar"
  snapshot_disk: "Datenträger zu {percent} voll"

  # Notes
  noted: "Notiert: {text}"
  noted_privately: Privat notiert.
  no_notes: Du hast keine Notizen.
  no_notes_about: "Du hast keine Notiz zum Thema {search}."
  quoted: „{text}“
  last_notes: { one: "Deine letzte Notiz: {notes}", other: "Deine letzten {count} Notizen: {notes}" }
  notes: { one: "Du hast eine Notiz: {notes}", other: "Du hast {count} Notizen: {notes}" }
  many_notes: "Du hast {count} Notizen. Die neuesten: {notes}"
  ask_delete_notes:
    one: "Soll ich die Notiz {note} löschen?"
    other: "Soll ich {count} Notizen löschen?"
  deleted_notes:
    one: "Ich habe die Notiz {note} gelöscht."
    other: "Ich habe {count} Notizen gelöscht."

  # Requests that we cannot take
  not_understood: Tut mir leid, ich kann nur bei Weckern, Erinnerungen, Timern, Notizen und diesem DevKit helfen.
  unknown_slot: "Den Slot {name} gibt es nicht. Verwende {names}."
  bad_slot: "Der Slot {name} kann diesen Wert nicht haben."
