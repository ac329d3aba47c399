/* Put before a copy of a source that holds many edits. One edit is active in each run. */
#include <stdlib.h>
static int dungeon_edit(void) {
    static int number = -1;
    if (number < 0) number = atoi(getenv("DUNGEON_EDIT"));
    return number;
}
