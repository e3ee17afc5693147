// The script of the guide and of the page on embedding. A first visit to either stores the site.
import { storeSite } from "./browser/offline.ts";

storeSite();
