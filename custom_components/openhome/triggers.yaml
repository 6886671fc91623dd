ringing:
  fields:
    alarms: &alarms
      selector:
        device:
          multiple: true
          entity:
            integration: openhome
            domain: time
    label: &label
      selector:
        text:
          multiple: true
    key: &key
      selector:
        text:
          multiple: true
    alarm_id: &alarm_id
      selector:
        text:
          multiple: true
    speakers: &speakers
      selector:
        entity:
          multiple: true
          filter:
            - domain: media_player
            - domain: assist_satellite

snoozed:
  fields:
    alarms: *alarms
    label: *label
    key: *key
    alarm_id: *alarm_id
    speakers: *speakers

dismissed:
  fields:
    alarms: *alarms
    label: *label
    key: *key
    alarm_id: *alarm_id
    speakers: *speakers

missed:
  fields:
    alarms: *alarms
    label: *label
    key: *key
    alarm_id: *alarm_id
    speakers: *speakers

skipped:
  fields:
    alarms: *alarms
    label: *label
    key: *key
    alarm_id: *alarm_id
    speakers: *speakers

upcoming:
  fields:
    before:
      selector:
        duration:
      required: true
      default:
        hours: 0
        minutes: 20
        seconds: 0
    alarms: *alarms
    label: *label
    key: *key
    alarm_id: *alarm_id
    speakers: *speakers
