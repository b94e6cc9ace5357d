format: 1
dialect: dlti
attributes:
  dl_entry:
    parameters: {key: {is: string_attr | type_attr}}
    syntax: '`<` $key `,` $value `>`'
  dl_spec: {syntax: '`` custom<DataLayoutEntries>($entries)'}
  map: {syntax: '`` custom<DataLayoutEntries>($entries)'}
  target_device_spec: {syntax: '`` custom<DataLayoutEntries>($entries)'}
  target_system_spec: {syntax: '`` custom<DataLayoutEntries>($entries)'}
