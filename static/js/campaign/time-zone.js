// A new weekly schedule is in the GM's own time zone, unless they pick another.

export function useOwnTimeZone(select) {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  if ([...select.options].some((option) => option.value === timeZone)) select.value = timeZone;
}
