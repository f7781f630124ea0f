triptych_resources(*.html *.css *.js)
