<story>
  <entity><id>1</id><type>Person</type><value>Ann</value></entity>
  <event>
    <action>Rest</action>
    <association relation="Agent"><entity id="7"/></association> <!-- expect: unknown-name -->
  </event>
</story>
