pdl.pattern @swap : benefit(2) {
  %name = attribute
  %types = types
  %root = operation "acme.old" {"name" = %name} -> (%types : !pdl.range<type>)
  %first = results 0 of %root -> !pdl.value
  %all = results of %root
  rewrite %root {
    %both = range %first, %all : !pdl.value, !pdl.range<value>
    %none = range : !pdl.range<type>
    %new = operation "acme.new"(%both : !pdl.range<value>)
    replace %root with %new
  }
}
pdl_interp.func private @visit(%ops: !pdl.range<operation>, %name: !pdl.attribute, %type: !pdl.type) {
  pdl_interp.foreach %op : !pdl.operation in %ops {
    %new = pdl_interp.create_operation "acme.new" {"name" = %name} -> (%type : !pdl.type)
    pdl_interp.continue
  } -> ^done
^done:
  pdl_interp.finalize
}
