package timebox.io;

import java.util.regex.Pattern;

/** The file names that Windows reserves. */
public final class WindowsNames {
    private static final Pattern DEVICE = Pattern.compile("(?i)CON|PRN|AUX|NUL|COM\\d|LPT\\d");

    private WindowsNames() {}

    /** Returns whether Windows treats a file of this name, with any extension, as a device. */
    public static boolean isDeviceName(String stem) {
        return DEVICE.matcher(stem).matches();
    }
}
