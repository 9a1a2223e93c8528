export const HELP = `Manage a Wix store's catalog.

Usage: npm run -s catalog -- <command> [options]

Commands
  demo                    Create, list and reprice a collection in the sandbox (the default)
  list [collection]       Print every product, or those of one collection
  create <name>           Create a collection with products
    --product <name=price>    A product; repeat for more
    --option <name=a,b,c>     An option of every product; repeat for more
    --stock <count>           Units of each variant (default: stock is not counted)
  reprice <collection>    Change the prices in a collection, in one of three ways
    --percent <n>             By a whole percentage, -100 to 1000
    --amount <n>              By an amount, such as -2.50
    --set <n>                 To one price
    --only <id,id>            Just these products, to finish a run that stopped

  A [collection] is a slug, such as kitchen or all-products.

Options
  --dry-run               Show what create or reprice would do, and change nothing
  --sandbox-catalog <v>   The sandbox's catalog version: v3 (default) or v1
  --sandbox-products <n>  How many products the sandbox starts with
  -h, --help              Print this text

Store
  With WIX_API_KEY and WIX_SITE_ID set, commands act on that site. WIX_BASE_URL replaces
  Wix's address. With neither set, they act on a new sandbox that ends with the command.

Exit status
  0 done, 1 something failed, 2 bad arguments or settings, 130 interrupted`
