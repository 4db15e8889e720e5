import { copyOnClick } from "./copy.js";
import { leaveOutEmptyFields, sendFormsToApi } from "./forms.js";
import { links } from "./page.js";
import { rulePicker } from "./rule-picker.js";
import { showRun } from "./run.js";
import { forgetOnLeaving } from "./signed-in.js";
import { filterInBrowser } from "./static-filters.js";

const each = (selector: string, enliven: (element: HTMLElement) => unknown) => {
  for (const element of document.querySelectorAll<HTMLElement>(selector)) enliven(element);
};

const localTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

sendFormsToApi();
copyOnClick();
each('form[action="/api/session"][data-method="DELETE"]', forgetOnLeaving);
each(".picker", rulePicker);
each("#filters", leaveOutEmptyFields);
each("#run", showRun);
each("time", (time) => time.replaceChildren(localTime.format(new Date((time as HTMLTimeElement).dateTime))));
if (links.isStatic) each("#finding-list", filterInBrowser);
