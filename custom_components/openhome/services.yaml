set_alarm:
  fields:
    time: &time
      selector:
        time:
      example: 07:00
    duration: &duration
      selector:
        duration:
          enable_day: true
    date: &date
      selector:
        date:
    days: &days
      selector:
        select:
          multiple: true
          mode: dropdown
          translation_key: day
          options:
            - mon
            - tue
            - wed
            - thu
            - fri
            - sat
            - sun
    label: &label
      selector:
        text:
      example: Flight
    message: &message
      selector:
        text:
    speakers: &speakers
      selector:
        entity:
          multiple: true
          filter:
            - domain: media_player
            - domain: assist_satellite
    key: &key
      selector:
        text:
    description: &description
      selector:
        text:
    repeat: &repeat
      collapsed: true
      fields:
        day_of_month:
          selector:
            number:
              min: 1
              max: 31
              mode: box
        every:
          selector:
            duration:
              enable_day: true
        end_time:
          selector:
            time:
        days_on: &cycle_days
          selector:
            number:
              min: 1
              max: 366
              mode: box
        days_off: *cycle_days
        rrule:
          selector:
            text:
          example: FREQ=MONTHLY;BYDAY=-1FR
        sun:
          selector:
            select:
              translation_key: sun
              options:
                - sunrise
                - sunset
        offset:
          selector:
            duration:
              allow_negative: true
        until:
          selector:
            date:
        count:
          selector:
            number:
              min: 1
              max: 100000
              mode: box
        keep:
          selector:
            boolean:
    conditions: &conditions
      collapsed: true
      fields:
        skip_holidays:
          selector:
            boolean:
        skip_calendars:
          selector:
            entity:
              multiple: true
              filter:
                - domain: calendar
        only_if:
          selector:
            entity:
    sound: &sound
      collapsed: true
      fields:
        volume:
          selector:
            number:
              min: 0.05
              max: 1
              step: 0.05
        tone:
          selector:
            select:
              custom_value: true
              translation_key: tone
              options:
                - sunrise
                - marimba
                - bells
                - beeps

update_alarm:
  fields:
    device_id: &device_id
      selector:
        device:
          entity:
            integration: openhome
            domain: time
    key: *key
    alarm_id: &alarm_id
      selector:
        text:
    time: *time
    duration: *duration
    date: *date
    days: *days
    label: *label
    message: *message
    speakers: *speakers
    enabled:
      selector:
        boolean:
    shift:
      selector:
        duration:
          allow_negative: true
    next_only:
      selector:
        boolean:
    description: *description
    period: &period
      collapsed: true
      fields:
        from_date: *date
        to_date: *date
        on_days: *days
    repeat: *repeat
    conditions: *conditions
    sound: *sound

skip_alarm:
  fields:
    device_id: *device_id
    key: *key
    alarm_id: *alarm_id
    until:
      selector:
        date:
    date: *date
    undo:
      selector:
        boolean:
    next_only:
      selector:
        boolean:
    exception:
      selector:
        text:
    period: *period

cancel_alarm:
  fields:
    device_id: *device_id
    key: *key
    alarm_id: *alarm_id
    all: &all
      selector:
        boolean:

snooze:
  fields:
    device_id: *device_id
    key: *key
    alarm_id: *alarm_id
    duration:
      selector:
        duration:

dismiss:
  fields:
    device_id: *device_id
    key: *key
    alarm_id: *alarm_id

undo:

get_alarms:

import_alarms:
  fields:
    alarms:
      selector:
        text:
          multiline: true
      required: true

write_note:
  fields:
    text:
      selector:
        text:
          multiline: true
    key: *key
    value:
      selector:
        object:
    notebook: &notebook
      selector:
        text:
      example: Diary
    private: &private
      selector:
        boolean:
    replace:
      selector:
        boolean:
    keep_last:
      selector:
        number:
          min: 1
          max: 10000
          mode: box

read_notes:
  fields:
    notebook: *notebook
    private: *private
    last:
      selector:
        number:
          min: 1
          max: 10000
          mode: box
    search:
      selector:
        text:
    key: *key

delete_notes:
  fields:
    notebook: *notebook
    private: *private
    note_id:
      selector:
        text:
    key: *key
    all: *all

get_stats:
  fields:
    metric:
      default: all_stats
      selector:
        select:
          translation_key: metric
          options: [all_stats, cpu, memory, temperature, uptime, wifi, disk, health]
    device_id:
      selector:
        device:
          filter:
            integration: openhome
            manufacturer: OpenHome
          entity:
            domain: media_player

invoke_pin:
  target:
    entity:
      integration: openhome
      domain: media_player
      supported_features:
        - media_player.MediaPlayerEntityFeature.SELECT_SOURCE
  fields:
    pin:
      required: true
      selector:
        number:
          min: 0
          max: 1000
          mode: box
