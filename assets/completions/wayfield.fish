# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_wayfield_global_optspecs
    string join \n stats h/help V/version
end

function __fish_wayfield_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_wayfield_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_wayfield_using_subcommand
    set -l cmd (__fish_wayfield_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c wayfield -n "__fish_wayfield_needs_command" -l stats -d 'Print the time spent loading, preparing, searching and writing, as JSON on standard error'
complete -c wayfield -n "__fish_wayfield_needs_command" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wayfield -n "__fish_wayfield_needs_command" -s V -l version -d 'Print version'
complete -c wayfield -n "__fish_wayfield_needs_command" -a "solve" -d 'Find a path, and write it for another tool'
complete -c wayfield -n "__fish_wayfield_needs_command" -a "batch" -d 'Answer many queries on all cores, as CSV in input order'
complete -c wayfield -n "__fish_wayfield_needs_command" -a "field" -d 'Write the cost from the nearest source to every cell'
complete -c wayfield -n "__fish_wayfield_needs_command" -a "explain" -d 'Say where a path\'s cost comes from, or why there is no path'
complete -c wayfield -n "__fish_wayfield_needs_command" -a "compare" -d 'Run every algorithm and heuristic on one query'
complete -c wayfield -n "__fish_wayfield_needs_command" -a "check" -d 'Test every route\'s expectation, or judge another program\'s path'
complete -c wayfield -n "__fish_wayfield_needs_command" -a "convert" -d 'Write a map in another format'
complete -c wayfield -n "__fish_wayfield_needs_command" -a "info" -d 'Describe a map: its size, terrains, routes, and any labels that need a price'
complete -c wayfield -n "__fish_wayfield_needs_command" -a "generate" -d 'Make a seeded landscape, caves, rooms or maze'
complete -c wayfield -n "__fish_wayfield_needs_command" -a "sample" -d 'List the built-in sample maps, or write one out'
complete -c wayfield -n "__fish_wayfield_needs_command" -a "completions" -d 'Print a script that completes these commands in a shell'
complete -c wayfield -n "__fish_wayfield_needs_command" -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l cost -d 'Price a terrain, label or source value; `*` means all that have no price (repeatable)' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l layer -d 'Read this Tiled or LDtk layer (repeatable)' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l level -d 'Read this LDtk level [default: the first]' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l property -d 'Take costs from this Tiled tile property' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l epsg -d 'Name the coordinate system of a map whose file does not, such as an .asc with no .prj' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l from -d 'The start' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l via -d 'A cell to pass through, in order (repeatable)' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l to -d 'The goal; with several, the cheapest to reach (repeatable)' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l route -d 'Take the stops and the profile from this saved route' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l algorithm -d 'How to search; `auto` is the fastest method that finds the cheapest path' -r -f -a "auto\t''
bfs\t''
dfs\t''
bfs-relax\t''
dfs-relax\t''
dijkstra\t''
astar\t''
greedy\t''
bidirectional\t''
jps\t''
floyd\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l heuristic -d 'The estimate of the remaining cost; `auto` is the tightest safe one' -r -f -a "auto\t''
manhattan\t''
octile\t''
chebyshev\t''
euclidean\t''
zero\t''
landmarks\t''
local-cost\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l weight -d 'A*\'s factor on the heuristic; above 1 it is quicker but may miss the cheapest path' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -s o -l output -d 'Write to this file rather than standard output' -r -F
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l format -d 'What to write [default: by the extension of -o, else json]' -r -f -a "json\t''
csv\t''
ron\t''
text\t''
geojson\t''
svg\t''
png\t''
tiled\t''
tiled-json\t''
godot\t''
ros\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l coordinates -d 'Use world coordinates where the map has a frame, or always cells' -r -f -a "world\t''
cell\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l profile -d 'Use this profile\'s costs, rules and footprint' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l moves -d 'The neighbours that a step can reach' -r -f -a "4\t''
8\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l corners -d 'When a diagonal may pass a blocked cell: both, one or neither of its side cells must be open' -r -f -a "never\t''
one-open\t''
always\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l step -d 'A step costs the cell entered (games) or the mean of both cells (GIS)' -r -f -a "enter\t''
average\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l diagonal -d 'The factor on a diagonal step\'s cost' -r -f -a "sqrt2\t''
1\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l size -d 'A square unit of N×N cells, placed by its top-left cell; it pays the dearest' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l radius -d 'A round unit that keeps more than R cells from the centre of any blocked cell' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l invert -d 'Swap dark and bright in an image, or open and blocked in a table'
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l reimport -d 'Take the new cells of the file that a .ron map was imported from, keeping its painting and routes'
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l world -d 'Points are world coordinates, not columns and rows'
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l all-routes -d 'Solve every saved route, into one file'
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l nearest -d 'With no path, go to the reachable cell closest to the goal'
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l fewest-turns -d 'Among the cheapest paths, take one with the fewest turns'
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l smooth -d 'Cut the path into straight segments at any angle'
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l force -d 'Let the output replace a file that the map was read from'
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l turning-points -d 'Keep only the cells where the path turns'
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -l stats -d 'Print the time spent loading, preparing, searching and writing, as JSON on standard error'
complete -c wayfield -n "__fish_wayfield_using_subcommand solve" -s h -l help -d 'Print help'
complete -c wayfield -n "__fish_wayfield_using_subcommand batch" -l cost -d 'Price a terrain, label or source value; `*` means all that have no price (repeatable)' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand batch" -l layer -d 'Read this Tiled or LDtk layer (repeatable)' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand batch" -l level -d 'Read this LDtk level [default: the first]' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand batch" -l property -d 'Take costs from this Tiled tile property' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand batch" -l epsg -d 'Name the coordinate system of a map whose file does not, such as an .asc with no .prj' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand batch" -l algorithm -d 'How to search; `auto` is the fastest method that finds the cheapest path' -r -f -a "auto\t''
bfs\t''
dfs\t''
bfs-relax\t''
dfs-relax\t''
dijkstra\t''
astar\t''
greedy\t''
bidirectional\t''
jps\t''
floyd\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand batch" -l heuristic -d 'The estimate of the remaining cost; `auto` is the tightest safe one' -r -f -a "auto\t''
manhattan\t''
octile\t''
chebyshev\t''
euclidean\t''
zero\t''
landmarks\t''
local-cost\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand batch" -l weight -d 'A*\'s factor on the heuristic; above 1 it is quicker but may miss the cheapest path' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand batch" -l threads -d 'How many queries to answer at once [default: one for each core]' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand batch" -l prepare -d 'Whether to study the map first, to answer each query faster' -r -f -a "auto\t'When there are enough queries to repay it'
never\t'Only work that a brush stroke could keep up to date'
always\t'Whatever the number of queries'"
complete -c wayfield -n "__fish_wayfield_using_subcommand batch" -s o -l output -d 'Write to this file rather than standard output' -r -F
complete -c wayfield -n "__fish_wayfield_using_subcommand batch" -l profile -d 'Use this profile\'s costs, rules and footprint' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand batch" -l moves -d 'The neighbours that a step can reach' -r -f -a "4\t''
8\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand batch" -l corners -d 'When a diagonal may pass a blocked cell: both, one or neither of its side cells must be open' -r -f -a "never\t''
one-open\t''
always\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand batch" -l step -d 'A step costs the cell entered (games) or the mean of both cells (GIS)' -r -f -a "enter\t''
average\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand batch" -l diagonal -d 'The factor on a diagonal step\'s cost' -r -f -a "sqrt2\t''
1\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand batch" -l size -d 'A square unit of N×N cells, placed by its top-left cell; it pays the dearest' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand batch" -l radius -d 'A round unit that keeps more than R cells from the centre of any blocked cell' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand batch" -l invert -d 'Swap dark and bright in an image, or open and blocked in a table'
complete -c wayfield -n "__fish_wayfield_using_subcommand batch" -l reimport -d 'Take the new cells of the file that a .ron map was imported from, keeping its painting and routes'
complete -c wayfield -n "__fish_wayfield_using_subcommand batch" -l force -d 'Let the output replace a file that the map was read from'
complete -c wayfield -n "__fish_wayfield_using_subcommand batch" -l stats -d 'Print the time spent loading, preparing, searching and writing, as JSON on standard error'
complete -c wayfield -n "__fish_wayfield_using_subcommand batch" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l from -d 'One or more sources' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l max-cost -d 'Treat dearer cells as unreachable, which gives a unit\'s movement range' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -s o -l output -d 'The file for the costs: .npy, .csv, .asc or .png; `-` with --format for standard output' -r -F
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l directions -d 'Also write the flow field: each cell\'s step toward its source' -r -F
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l nearest-source -d 'Also write which source is nearest to each cell, counting them from 0' -r -F
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l format -d 'Write this format, whatever the extensions' -r -f -a "npy\t''
csv\t''
asc\t''
png\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l cost -d 'Price a terrain, label or source value; `*` means all that have no price (repeatable)' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l layer -d 'Read this Tiled or LDtk layer (repeatable)' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l level -d 'Read this LDtk level [default: the first]' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l property -d 'Take costs from this Tiled tile property' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l epsg -d 'Name the coordinate system of a map whose file does not, such as an .asc with no .prj' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l profile -d 'Use this profile\'s costs, rules and footprint' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l moves -d 'The neighbours that a step can reach' -r -f -a "4\t''
8\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l corners -d 'When a diagonal may pass a blocked cell: both, one or neither of its side cells must be open' -r -f -a "never\t''
one-open\t''
always\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l step -d 'A step costs the cell entered (games) or the mean of both cells (GIS)' -r -f -a "enter\t''
average\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l diagonal -d 'The factor on a diagonal step\'s cost' -r -f -a "sqrt2\t''
1\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l size -d 'A square unit of N×N cells, placed by its top-left cell; it pays the dearest' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l radius -d 'A round unit that keeps more than R cells from the centre of any blocked cell' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l algorithm -d 'How to search; `auto` is the fastest method that finds the cheapest path' -r -f -a "auto\t''
bfs\t''
dfs\t''
bfs-relax\t''
dfs-relax\t''
dijkstra\t''
astar\t''
greedy\t''
bidirectional\t''
jps\t''
floyd\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l heuristic -d 'The estimate of the remaining cost; `auto` is the tightest safe one' -r -f -a "auto\t''
manhattan\t''
octile\t''
chebyshev\t''
euclidean\t''
zero\t''
landmarks\t''
local-cost\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l weight -d 'A*\'s factor on the heuristic; above 1 it is quicker but may miss the cheapest path' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l world -d 'Sources are world coordinates, not columns and rows'
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l towards -d 'Measure from each cell to the nearest source, rather than outward from it'
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l force -d 'Let an output replace a file that the map was read from'
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l invert -d 'Swap dark and bright in an image, or open and blocked in a table'
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l reimport -d 'Take the new cells of the file that a .ron map was imported from, keeping its painting and routes'
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -l stats -d 'Print the time spent loading, preparing, searching and writing, as JSON on standard error'
complete -c wayfield -n "__fish_wayfield_using_subcommand field" -s h -l help -d 'Print help'
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l format -d 'How to print the result' -r -f -a "table\t'Aligned columns'
json\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l through -d 'Say how much dearer the best path through this cell is (repeatable)' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l corridor -d 'Write, for each cell, the percentage by which the best path through it is dearer than the best of all' -r -F
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l regions -d 'Write the number of each cell\'s connected region' -r -F
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l overestimates -d 'Write the percentage by which the heuristic overestimates at each cell' -r -F
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l cost -d 'Price a terrain, label or source value; `*` means all that have no price (repeatable)' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l layer -d 'Read this Tiled or LDtk layer (repeatable)' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l level -d 'Read this LDtk level [default: the first]' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l property -d 'Take costs from this Tiled tile property' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l epsg -d 'Name the coordinate system of a map whose file does not, such as an .asc with no .prj' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l from -d 'The start' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l via -d 'A cell to pass through, in order (repeatable)' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l to -d 'The goal; with several, the cheapest to reach (repeatable)' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l route -d 'Take the stops and the profile from this saved route' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l profile -d 'Use this profile\'s costs, rules and footprint' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l moves -d 'The neighbours that a step can reach' -r -f -a "4\t''
8\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l corners -d 'When a diagonal may pass a blocked cell: both, one or neither of its side cells must be open' -r -f -a "never\t''
one-open\t''
always\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l step -d 'A step costs the cell entered (games) or the mean of both cells (GIS)' -r -f -a "enter\t''
average\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l diagonal -d 'The factor on a diagonal step\'s cost' -r -f -a "sqrt2\t''
1\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l size -d 'A square unit of N×N cells, placed by its top-left cell; it pays the dearest' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l radius -d 'A round unit that keeps more than R cells from the centre of any blocked cell' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l algorithm -d 'How to search; `auto` is the fastest method that finds the cheapest path' -r -f -a "auto\t''
bfs\t''
dfs\t''
bfs-relax\t''
dfs-relax\t''
dijkstra\t''
astar\t''
greedy\t''
bidirectional\t''
jps\t''
floyd\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l heuristic -d 'The estimate of the remaining cost; `auto` is the tightest safe one' -r -f -a "auto\t''
manhattan\t''
octile\t''
chebyshev\t''
euclidean\t''
zero\t''
landmarks\t''
local-cost\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l weight -d 'A*\'s factor on the heuristic; above 1 it is quicker but may miss the cheapest path' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l force -d 'Let a grid replace a file that the map was read from'
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l invert -d 'Swap dark and bright in an image, or open and blocked in a table'
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l reimport -d 'Take the new cells of the file that a .ron map was imported from, keeping its painting and routes'
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l world -d 'Points are world coordinates, not columns and rows'
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -l stats -d 'Print the time spent loading, preparing, searching and writing, as JSON on standard error'
complete -c wayfield -n "__fish_wayfield_using_subcommand explain" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l format -d 'How to print the result' -r -f -a "table\t'Aligned columns'
json\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l time-limit -d 'Give up on a method after this long' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l cost -d 'Price a terrain, label or source value; `*` means all that have no price (repeatable)' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l layer -d 'Read this Tiled or LDtk layer (repeatable)' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l level -d 'Read this LDtk level [default: the first]' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l property -d 'Take costs from this Tiled tile property' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l epsg -d 'Name the coordinate system of a map whose file does not, such as an .asc with no .prj' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l from -d 'The start' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l via -d 'A cell to pass through, in order (repeatable)' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l to -d 'The goal; with several, the cheapest to reach (repeatable)' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l route -d 'Take the stops and the profile from this saved route' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l profile -d 'Use this profile\'s costs, rules and footprint' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l moves -d 'The neighbours that a step can reach' -r -f -a "4\t''
8\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l corners -d 'When a diagonal may pass a blocked cell: both, one or neither of its side cells must be open' -r -f -a "never\t''
one-open\t''
always\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l step -d 'A step costs the cell entered (games) or the mean of both cells (GIS)' -r -f -a "enter\t''
average\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l diagonal -d 'The factor on a diagonal step\'s cost' -r -f -a "sqrt2\t''
1\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l size -d 'A square unit of N×N cells, placed by its top-left cell; it pays the dearest' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l radius -d 'A round unit that keeps more than R cells from the centre of any blocked cell' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l algorithm -d 'How to search; `auto` is the fastest method that finds the cheapest path' -r -f -a "auto\t''
bfs\t''
dfs\t''
bfs-relax\t''
dfs-relax\t''
dijkstra\t''
astar\t''
greedy\t''
bidirectional\t''
jps\t''
floyd\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l heuristic -d 'The estimate of the remaining cost; `auto` is the tightest safe one' -r -f -a "auto\t''
manhattan\t''
octile\t''
chebyshev\t''
euclidean\t''
zero\t''
landmarks\t''
local-cost\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l weight -d 'A*\'s factor on the heuristic; above 1 it is quicker but may miss the cheapest path' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l invert -d 'Swap dark and bright in an image, or open and blocked in a table'
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l reimport -d 'Take the new cells of the file that a .ron map was imported from, keeping its painting and routes'
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l world -d 'Points are world coordinates, not columns and rows'
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -l stats -d 'Print the time spent loading, preparing, searching and writing, as JSON on standard error'
complete -c wayfield -n "__fish_wayfield_using_subcommand compare" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wayfield -n "__fish_wayfield_using_subcommand check" -l path -d 'Judge this path (Wayfield\'s JSON, or CSV with x,y): is it legal, and is it the cheapest?' -r -F
complete -c wayfield -n "__fish_wayfield_using_subcommand check" -l format -d 'How to print the result' -r -f -a "table\t'Aligned columns'
json\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand check" -l cost -d 'Price a terrain, label or source value; `*` means all that have no price (repeatable)' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand check" -l layer -d 'Read this Tiled or LDtk layer (repeatable)' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand check" -l level -d 'Read this LDtk level [default: the first]' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand check" -l property -d 'Take costs from this Tiled tile property' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand check" -l epsg -d 'Name the coordinate system of a map whose file does not, such as an .asc with no .prj' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand check" -l profile -d 'Use this profile\'s costs, rules and footprint' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand check" -l moves -d 'The neighbours that a step can reach' -r -f -a "4\t''
8\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand check" -l corners -d 'When a diagonal may pass a blocked cell: both, one or neither of its side cells must be open' -r -f -a "never\t''
one-open\t''
always\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand check" -l step -d 'A step costs the cell entered (games) or the mean of both cells (GIS)' -r -f -a "enter\t''
average\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand check" -l diagonal -d 'The factor on a diagonal step\'s cost' -r -f -a "sqrt2\t''
1\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand check" -l size -d 'A square unit of N×N cells, placed by its top-left cell; it pays the dearest' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand check" -l radius -d 'A round unit that keeps more than R cells from the centre of any blocked cell' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand check" -l algorithm -d 'How to search; `auto` is the fastest method that finds the cheapest path' -r -f -a "auto\t''
bfs\t''
dfs\t''
bfs-relax\t''
dfs-relax\t''
dijkstra\t''
astar\t''
greedy\t''
bidirectional\t''
jps\t''
floyd\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand check" -l heuristic -d 'The estimate of the remaining cost; `auto` is the tightest safe one' -r -f -a "auto\t''
manhattan\t''
octile\t''
chebyshev\t''
euclidean\t''
zero\t''
landmarks\t''
local-cost\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand check" -l weight -d 'A*\'s factor on the heuristic; above 1 it is quicker but may miss the cheapest path' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand check" -l invert -d 'Swap dark and bright in an image, or open and blocked in a table'
complete -c wayfield -n "__fish_wayfield_using_subcommand check" -l reimport -d 'Take the new cells of the file that a .ron map was imported from, keeping its painting and routes'
complete -c wayfield -n "__fish_wayfield_using_subcommand check" -l stats -d 'Print the time spent loading, preparing, searching and writing, as JSON on standard error'
complete -c wayfield -n "__fish_wayfield_using_subcommand check" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wayfield -n "__fish_wayfield_using_subcommand convert" -l cost -d 'Price a terrain, label or source value; `*` means all that have no price (repeatable)' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand convert" -l layer -d 'Read this Tiled or LDtk layer (repeatable)' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand convert" -l level -d 'Read this LDtk level [default: the first]' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand convert" -l property -d 'Take costs from this Tiled tile property' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand convert" -l epsg -d 'Name the coordinate system of a map whose file does not, such as an .asc with no .prj' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand convert" -l format -d 'Write this format, whatever the extension' -r -f -a "csv\t''
tsv\t''
json\t''
npy\t''
asc\t''
moving-ai\t''
text\t''
png\t''
pgm\t''
picture\t''
tiled\t''
tiled-json\t''
ros\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand convert" -l profile -d 'Use this profile\'s costs, rules and footprint' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand convert" -l moves -d 'The neighbours that a step can reach' -r -f -a "4\t''
8\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand convert" -l corners -d 'When a diagonal may pass a blocked cell: both, one or neither of its side cells must be open' -r -f -a "never\t''
one-open\t''
always\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand convert" -l step -d 'A step costs the cell entered (games) or the mean of both cells (GIS)' -r -f -a "enter\t''
average\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand convert" -l diagonal -d 'The factor on a diagonal step\'s cost' -r -f -a "sqrt2\t''
1\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand convert" -l size -d 'A square unit of N×N cells, placed by its top-left cell; it pays the dearest' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand convert" -l radius -d 'A round unit that keeps more than R cells from the centre of any blocked cell' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand convert" -l invert -d 'Swap dark and bright in an image, or open and blocked in a table'
complete -c wayfield -n "__fish_wayfield_using_subcommand convert" -l reimport -d 'Take the new cells of the file that a .ron map was imported from, keeping its painting and routes'
complete -c wayfield -n "__fish_wayfield_using_subcommand convert" -l force -d 'Let the output replace a file that the map was read from'
complete -c wayfield -n "__fish_wayfield_using_subcommand convert" -l stats -d 'Print the time spent loading, preparing, searching and writing, as JSON on standard error'
complete -c wayfield -n "__fish_wayfield_using_subcommand convert" -s h -l help -d 'Print help'
complete -c wayfield -n "__fish_wayfield_using_subcommand info" -l format -r -f -a "table\t'Aligned columns'
json\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand info" -l cost -d 'Price a terrain, label or source value; `*` means all that have no price (repeatable)' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand info" -l layer -d 'Read this Tiled or LDtk layer (repeatable)' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand info" -l level -d 'Read this LDtk level [default: the first]' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand info" -l property -d 'Take costs from this Tiled tile property' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand info" -l epsg -d 'Name the coordinate system of a map whose file does not, such as an .asc with no .prj' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand info" -l profile -d 'Use this profile\'s costs, rules and footprint' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand info" -l moves -d 'The neighbours that a step can reach' -r -f -a "4\t''
8\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand info" -l corners -d 'When a diagonal may pass a blocked cell: both, one or neither of its side cells must be open' -r -f -a "never\t''
one-open\t''
always\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand info" -l step -d 'A step costs the cell entered (games) or the mean of both cells (GIS)' -r -f -a "enter\t''
average\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand info" -l diagonal -d 'The factor on a diagonal step\'s cost' -r -f -a "sqrt2\t''
1\t''"
complete -c wayfield -n "__fish_wayfield_using_subcommand info" -l size -d 'A square unit of N×N cells, placed by its top-left cell; it pays the dearest' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand info" -l radius -d 'A round unit that keeps more than R cells from the centre of any blocked cell' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand info" -l invert -d 'Swap dark and bright in an image, or open and blocked in a table'
complete -c wayfield -n "__fish_wayfield_using_subcommand info" -l reimport -d 'Take the new cells of the file that a .ron map was imported from, keeping its painting and routes'
complete -c wayfield -n "__fish_wayfield_using_subcommand info" -l stats -d 'Print the time spent loading, preparing, searching and writing, as JSON on standard error'
complete -c wayfield -n "__fish_wayfield_using_subcommand info" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c wayfield -n "__fish_wayfield_using_subcommand generate" -l size -d 'Columns and rows' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand generate" -l seed -d 'The same seed and settings always give the same map' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand generate" -l amount -d 'A landscape\'s sea, the openness of caves, or the loops in rooms and mazes, as a percentage' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand generate" -l passage -d 'The width of corridors and tunnels, in cells' -r
complete -c wayfield -n "__fish_wayfield_using_subcommand generate" -l force -d 'Replace the file if it exists'
complete -c wayfield -n "__fish_wayfield_using_subcommand generate" -l stats -d 'Print the time spent loading, preparing, searching and writing, as JSON on standard error'
complete -c wayfield -n "__fish_wayfield_using_subcommand generate" -s h -l help -d 'Print help'
complete -c wayfield -n "__fish_wayfield_using_subcommand sample" -l stats -d 'Print the time spent loading, preparing, searching and writing, as JSON on standard error'
complete -c wayfield -n "__fish_wayfield_using_subcommand sample" -s h -l help -d 'Print help'
complete -c wayfield -n "__fish_wayfield_using_subcommand completions" -l stats -d 'Print the time spent loading, preparing, searching and writing, as JSON on standard error'
complete -c wayfield -n "__fish_wayfield_using_subcommand completions" -s h -l help -d 'Print help'
complete -c wayfield -n "__fish_wayfield_using_subcommand help; and not __fish_seen_subcommand_from solve batch field explain compare check convert info generate sample completions help" -f -a "solve" -d 'Find a path, and write it for another tool'
complete -c wayfield -n "__fish_wayfield_using_subcommand help; and not __fish_seen_subcommand_from solve batch field explain compare check convert info generate sample completions help" -f -a "batch" -d 'Answer many queries on all cores, as CSV in input order'
complete -c wayfield -n "__fish_wayfield_using_subcommand help; and not __fish_seen_subcommand_from solve batch field explain compare check convert info generate sample completions help" -f -a "field" -d 'Write the cost from the nearest source to every cell'
complete -c wayfield -n "__fish_wayfield_using_subcommand help; and not __fish_seen_subcommand_from solve batch field explain compare check convert info generate sample completions help" -f -a "explain" -d 'Say where a path\'s cost comes from, or why there is no path'
complete -c wayfield -n "__fish_wayfield_using_subcommand help; and not __fish_seen_subcommand_from solve batch field explain compare check convert info generate sample completions help" -f -a "compare" -d 'Run every algorithm and heuristic on one query'
complete -c wayfield -n "__fish_wayfield_using_subcommand help; and not __fish_seen_subcommand_from solve batch field explain compare check convert info generate sample completions help" -f -a "check" -d 'Test every route\'s expectation, or judge another program\'s path'
complete -c wayfield -n "__fish_wayfield_using_subcommand help; and not __fish_seen_subcommand_from solve batch field explain compare check convert info generate sample completions help" -f -a "convert" -d 'Write a map in another format'
complete -c wayfield -n "__fish_wayfield_using_subcommand help; and not __fish_seen_subcommand_from solve batch field explain compare check convert info generate sample completions help" -f -a "info" -d 'Describe a map: its size, terrains, routes, and any labels that need a price'
complete -c wayfield -n "__fish_wayfield_using_subcommand help; and not __fish_seen_subcommand_from solve batch field explain compare check convert info generate sample completions help" -f -a "generate" -d 'Make a seeded landscape, caves, rooms or maze'
complete -c wayfield -n "__fish_wayfield_using_subcommand help; and not __fish_seen_subcommand_from solve batch field explain compare check convert info generate sample completions help" -f -a "sample" -d 'List the built-in sample maps, or write one out'
complete -c wayfield -n "__fish_wayfield_using_subcommand help; and not __fish_seen_subcommand_from solve batch field explain compare check convert info generate sample completions help" -f -a "completions" -d 'Print a script that completes these commands in a shell'
complete -c wayfield -n "__fish_wayfield_using_subcommand help; and not __fish_seen_subcommand_from solve batch field explain compare check convert info generate sample completions help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
