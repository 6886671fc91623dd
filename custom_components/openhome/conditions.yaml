ringing:
  fields:
    alarms:
      selector:
        device:
          multiple: true
          entity:
            integration: openhome
            domain: time
    label:
      selector:
        text:
          multiple: true
    key:
      selector:
        text:
          multiple: true
    alarm_id:
      selector:
        text:
          multiple: true
    speakers:
      selector:
        entity:
          multiple: true
          filter:
            - domain: media_player
            - domain: assist_satellite
